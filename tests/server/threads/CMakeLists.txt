# It links little, so that CI has time to build it again under TSan.
kickabout_test(threads_test SOURCES threads_test.cpp LINK kickabout_lobby)
