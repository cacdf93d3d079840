import { Jobs, type Progress } from '../features/jobs'

import { effect, stop } from '@vue/reactivity'

const CLEAR_LINE = '\r\x1b[K'

/** Keeps one line of a terminal up to date while `work` goes on. A script or a log gets none. */
export function withProgress<Value>(
  label: string,
  work: (progress: Progress) => Promise<Value>,
): Promise<Value> {
  const jobs = new Jobs()
  const showing = effect(() => {
    const { current } = jobs
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
    const share = current?.progress ? ` ${Math.round(100 * current.progress)}%` : ''
    process.stderr.write(CLEAR_LINE + (current ? `${current.label}…${share}` : ''))
  })
  return jobs.run(label, work).finally(() => stop(showing))
}
