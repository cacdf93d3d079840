import type { PhoneViews } from '@shared/protocol/phone-messages'
import type { Blank, PhoneTable } from '@shared/protocol/phone-table'
import { isolated } from '@renderer/ui/wording'

/** Something that a guest should do or see now. */
export interface Duty {
  /** It is news when no duty had this key a moment ago. */
  key: string
  page: 'game' | 'tonight' | 'vote'
  /** On the button that leads there. */
  label: string
  /** Whether others are waiting, so that the button shows on every other page until it is done. */
  holdsUp?: boolean
  /** Whether the phone never turns to it by itself, since its owner has something else to see. */
  waits?: boolean
  /** Being on this score sheet is as good as being on the page. */
  sheetId?: string | null
}

/** The most pressing first. `isMyMove` is null in a game where everybody may always be needed. */
export function dutiesOf(views: PhoneViews, isMyMove: boolean | null): Duty[] {
  const { match, ballot, table } = views
  const votes: Duty[] = ballot
    ? [
        {
          key: `vote ${ballot.id}`,
          page: 'vote',
          label: 'Vote now',
          holdsUp: ballot.chosen === null,
        },
      ]
    : []
  const results = table ? resultsOwed(table) : []
  if (!match || match.seat === null) return [...callsTo(table), ...votes, ...results]

  const label = 'Go to your match'
  const seat: Duty = { key: `match ${match.id}`, page: 'game', label }
  const move: Duty = {
    key: `move ${match.id} ${match.turn}`,
    page: 'game',
    label: isMyMove ? 'Your turn: play now' : label,
    holdsUp: true,
  }
  // A poll is about their own match, which waits for it.
  const mayMove = !match.finished && isMyMove !== false && !(ballot && 'poll' in ballot)
  const ties = table?.whereabouts.kind === 'tied' ? callsTo(table) : []
  const onward = match.finished && table ? afterHeat(match.id, table) : []
  return [...(mayMove ? [move] : []), seat, ...ties, ...votes, ...results, ...onward]
}

/** Its label is the same for all, since the verdict may still be being told. */
function afterHeat(matchId: string, { tournament, whereabouts }: PhoneTable): Duty[] {
  const isUnconfirmed = whereabouts.kind === 'table' && whereabouts.dealt
  if (tournament === null || isUnconfirmed) return []
  return [{ key: `after ${matchId}`, page: 'tonight', label: 'See what comes next', waits: true }]
}

function callsTo(table: PhoneTable | null): Duty[] {
  const where = table?.whereabouts
  if (where?.kind === 'tied') {
    return [{ key: `tie ${where.title}`, page: 'tonight', label: 'See the host for a tie-break' }]
  }
  if (where?.kind !== 'table') return []
  const key = `table ${where.title} ${where.table}`
  const sheetId = table?.blanks.find(({ here }) => here)?.sheetId
  return [{ key, page: 'tonight', label: `Go to ${isolated(where.table)}`, sheetId }]
}

function resultsOwed({ whereabouts, reports, blanks }: PhoneTable): Duty[] {
  const rejections = reports.flatMap(({ verdict, blank }): Duty | [] =>
    verdict === 'rejected' && blank
      ? {
          key: `rejected ${blank.title} ${blank.turn}`,
          page: 'tonight',
          label: 'Report the result again',
        }
      : [],
  )
  const isToCome = ({ title }: Blank): boolean =>
    'title' in whereabouts && whereabouts.title === title
  const sheets = blanks.flatMap((blank): Duty | [] => {
    const { tableId, turn, here, sheetId } = blank
    if (sheetId)
      return { key: `sheet ${sheetId}`, page: 'tonight', label: 'See your score sheet', sheetId }
    const wasLeft = turn === 1 && !here && !isToCome(blank)
    return wasLeft ? { key: `result ${tableId}`, page: 'tonight', label: 'Report your result' } : []
  })
  return [...rejections, ...sheets]
}
