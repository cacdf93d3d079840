import { Chores, type Progress } from '../host/chores'

const CLEAR_LINE = '\r\x1b[K'

/** Keeps one line of a terminal up to date while `work` goes on. A script or a log gets none. */
export function withProgress<Value>(
  label: string,
  work: (progress: Progress) => Promise<Value>,
): Promise<Value> {
  const chores = new Chores(() => {
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
    const { current } = chores
    const share = current?.progress ? ` ${Math.round(100 * current.progress)}%` : ''
    process.stderr.write(CLEAR_LINE + (current ? `${current.label}…${share}` : ''))
  })
  return chores.run(label, work)
}
