/** For the pages' tests, which keep every core busy and end too soon to earn back V8's slowest compiler. */
export const SHORT_LIVED = ['--no-turbofan', '--single-threaded-gc', '--min-semi-space-size=32']
