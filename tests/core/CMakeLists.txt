bazilion_tests()
