import { gistOf } from '@shared/league/gist'
import { playersIn, type Scored, type StoredResult } from '@shared/league/ledger'
import { asShown } from '@shared/league/shown-result'
import { askFirst, type Context } from '../../server/pages'
import type { Basics } from '../basics'
import { named } from '../players'

const MOST_NAMED = 8
const NO_LIMIT = -1

/**
 * Asks about a result that has just been written, if its evening has another just like it. Call it
 * within the transaction. `before` is the version that it replaces.
 */
export function askIfIdentical(
  context: Context<Basics>,
  result: StoredResult,
  before: StoredResult | null,
): void {
  const { results, tournaments } = context.store
  const typedGist = (each: StoredResult): string => gistOf(results.asTyped(each))
  const gist = typedGist(result)
  if (!counts(result) || (before?.date === result.date && typedGist(before) === gist)) return
  // Two heats are two games, however they ended.
  const areHeats = (other: StoredResult): boolean =>
    [result, other].every(({ id }) => tournaments.heatOf(id))
  const twin = results
    .page({ date: result.date, playerId: playersIn(result)[0] }, NO_LIMIT)
    .find(
      (other) =>
        other.id !== result.id && counts(other) && typedGist(other) === gist && !areHeats(other),
    )
  if (twin) askAbout(context, 'The evening already has a result just like this one.', twin)
}

/**
 * Asks about a sheet's result if somebody else has got there first: its sitting, or most of its players,
 * have been given one after `since`. Without `since`, any result of that sitting is news.
 */
export function askIfOvertaken(
  context: Context<Basics>,
  result: Scored & Pick<StoredResult, 'sessionId'>,
  since: number | undefined,
  sittingId: string | undefined,
): void {
  const players = playersIn(result)
  const isTheirs = (other: StoredResult): boolean =>
    other.sittingId === sittingId ||
    (since !== undefined &&
      playersIn(other).filter((id) => players.includes(id)).length > players.length / 2)
  const saved = context.store.results
    .ofSession(result.sessionId)
    .find((other) => other.playedAt > (since ?? 0) && counts(other) && isTheirs(other))
  if (saved)
    askAbout(
      context,
      'A result for these players has been saved since this sheet was opened.',
      saved,
    )
}

function counts({ kind }: Scored): boolean {
  return kind !== 'unranked'
}

function askAbout(context: Context<Basics>, why: string, saved: StoredResult): void {
  const { title, sides } = asShown(saved, (id) => named(context.store, id).name)
  const finish = sides
    .slice(0, MOST_NAMED)
    .map(({ names, score }) => `${names.join(' and ')} ${score ?? ''}`.trim())
  const more = sides.length > MOST_NAMED ? '…' : ''
  askFirst(context, 'confirm-another-game', `${why}\n${title}: ${finish.join(', ')}${more}`)
}
