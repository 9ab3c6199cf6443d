# When Xvfb resets after its last client, it signals xvfb-run, whose clean-up can then fail the test.
bazilion_tests(USES bazilion_desktop PCH bazilion_desktop NEEDS baziliond bazilion-desktop
               LAUNCHER xvfb-run -a -s "-screen 0 1280x1024x24 -noreset")
