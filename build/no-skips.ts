import type { FullResult, Reporter, TestCase, TestResult } from '@playwright/test/reporter'
import type { Reporter as VitestReporter } from 'vitest/node'

/* CI has all that the tests need, so a test that skips itself there is a fault. */

const complain = (name: string): void => console.error(`In CI nothing may be skipped: ${name}`)

export const noSkipsInVitest: VitestReporter = {
  onTestCaseResult(test) {
    if (test.result().state !== 'skipped') return
    complain(test.fullName)
    process.exitCode = 1
  },
}

export default class NoSkipsInPlaywright implements Reporter {
  private skipped = false

  onTestEnd(test: TestCase, { status }: TestResult): void {
    if (status !== 'skipped') return
    complain(test.title)
    this.skipped = true
  }

  onEnd({ status }: FullResult): Promise<Pick<FullResult, 'status'>> {
    return Promise.resolve({ status: this.skipped ? 'failed' : status })
  }
}
