import type { Event } from '@shared/games/call-me/events'
import type { NameList, OwnRound } from '@shared/games/call-me/seat-view'
import { isolated, namer } from '@renderer/ui/wording'
import { describe } from '../wording'
import type { CallMePhoneMatch } from './match'

/** Another player's wrong name or fine is left out: it would say whether a challenge is open. */
const SETTLED: Event['type'][] = ['won', 'close-call', 'coin-tossed', 'unlocked', 'rotated']

/** The one line that a phone says during a round. */
export function newsOf({ happened, names }: CallMePhoneMatch, own: OwnRound): string {
  const nameOf = namer(names)
  const { list, announced } = own
  if (happened.some(({ type }) => type === 'replay-called')) {
    return `Replay: wait for “Go!” on the screen.`
  }
  if (list?.call?.verdict === 'out-of-turn' && own.announced.length === 0) {
    return 'You called out of turn.'
  }
  const settled = happened.findLast(({ type }) => SETTLED.includes(type))
  if (settled) return describe(settled, nameOf)
  const said = announced.flatMap(({ seat, name }) =>
    name === null ? [] : `${nameOf(seat)}: “Call me ${isolated(name)}”`,
  )
  if (said.length > 0) return said.join(' · ')
  return list ? advice(list) : 'Same shape? Shout their Game Name.'
}

function advice({ call, waiting, mayCall }: NameList): string {
  if (call?.verdict === 'wrong' || call?.verdict === 'too-soon') {
    const miss = call.verdict === 'wrong' ? 'Wrong name.' : 'Too soon.'
    if (waiting) return `${miss} Wait until the other side has tried.`
    if (mayCall) return `${miss} You may try again.`
  }
  return 'Same shape? Tap their Game Name.'
}
