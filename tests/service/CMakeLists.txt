bazilion_tests(USES service_api NEEDS baziliond)
