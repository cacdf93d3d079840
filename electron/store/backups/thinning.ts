import { BACKUP_REASONS, type AutomaticBackup } from '@shared/protocol/backups'
import { localDate } from '../sessions/sessions'

const DAY_MS = 86_400_000
const LATEST_FOR_EACH_REASON = 5
const DAYS_TO_UNDO_A_RESTORE = 30

const day = (time: number): number => Date.parse(localDate(time)) / DAY_MS
/** Day 0 was a Thursday, and a week starts on Monday. */
const week = (time: number): number => Math.floor((day(time) + 3) / 7)
const month = (time: number): string => localDate(time).slice(0, 7)

/**
 * The backups that are no longer needed. Only periods that have a backup are counted, and the rule
 * never asks the time, so neither a long holiday nor a wrong clock empties the folder.
 */
export function surplus(backups: readonly AutomaticBackup[]): AutomaticBackup[] {
  const inOrder = [...backups].sort((a, b) => a.number - b.number)
  const kept = new Set([
    ...BACKUP_REASONS.flatMap((reason) =>
      inOrder.filter((backup) => backup.reason === reason).slice(-LATEST_FOR_EACH_REASON),
    ),
    ...recentRestores(inOrder),
    ...firstOfEach(day, inOrder).slice(-7),
    ...firstOfEach(week, inOrder).slice(-8),
    ...firstOfEach(month, inOrder).slice(-24),
  ])
  return inOrder.filter((backup) => !kept.has(backup))
}

/** Each may be the only copy of what its restore replaced. */
function recentRestores(inOrder: AutomaticBackup[]): AutomaticBackup[] {
  // The earlier of the last two days, since the clock may be wrong on one of them.
  const lastDays = firstOfEach(day, inOrder).slice(-2)
  const today = Math.min(...lastDays.map(({ madeAt }) => day(madeAt)))
  return inOrder.filter(
    ({ reason, madeAt }) => reason === 'restore' && today - day(madeAt) < DAYS_TO_UNDO_A_RESTORE,
  )
}

/** The first, since nothing that happens later in the period can then displace it. */
function firstOfEach(
  periodOf: (time: number) => number | string,
  inOrder: AutomaticBackup[],
): AutomaticBackup[] {
  const periods = inOrder.map(({ madeAt }) => periodOf(madeAt))
  return inOrder.filter((backup, index) => periods.indexOf(periodOf(backup.madeAt)) === index)
}
