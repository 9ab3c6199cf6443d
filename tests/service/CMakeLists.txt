bazilion_tests(USES service_turns NEEDS baziliond)
