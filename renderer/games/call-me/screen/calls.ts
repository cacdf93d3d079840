import type { Event } from '@shared/games/call-me/events'
import type { ActionView, ChallengeView, DealingView } from '@shared/games/call-me/round-view'
import { isolated, type NameOf } from '@renderer/ui/wording'
import { describe } from '../wording'

/** What the dealer would say. A loud call is for the room to act on. */
export interface Call {
  headline: string
  detail: string
  loud: boolean
}

export interface Moment {
  phase: DealingView
  happened: Event[]
  nameOf: NameOf
  heldBack: boolean
  /** Seconds to a replayed challenge, and to auto-deal's next card. */
  replayIn: number | null
  dealIn: number | null
  frozen: boolean
}

export function callOf(moment: Moment): Call {
  const { phase, nameOf, heldBack } = moment
  if (phase.challenge && !heldBack)
    return withFreeze(challengeCall(phase.challenge, moment), moment)
  if (phase.action) return withFreeze(actionCall(phase.action, nameOf), moment)
  if (phase.announced.length > 0) return withFreeze(announcement(moment), moment)
  if (phase.last?.card === 'safe' && isFreshCard(moment)) {
    const headline = `Safe! ${nameOf(phase.last.recipient)}’s stack is locked`
    return { headline, detail: whatNext(moment), loud: false }
  }
  if (phase.last?.card === 'key' && isFreshCard(moment)) {
    const headline = `Key! ${nameOf(phase.last.recipient)} sets it aside`
    return { headline, detail: whatNext(moment), loud: false }
  }
  return { headline: news(moment), detail: whatNext(moment), loud: false }
}

function withFreeze(call: Call, { frozen }: Moment): Call {
  return frozen ? { ...call, detail: `${call.detail} · Auto-deal is paused` } : call
}

function challengeCall(challenge: ChallengeView, { nameOf, replayIn }: Moment): Call {
  const { kind, justDealt, contenders, closeCall, judge } = challenge
  const holder = nameOf(justDealt)
  const race =
    kind === 'shapes'
      ? contenders.map(nameOf).join(' against ')
      : `${holder} calls anyone. Everyone else calls ${holder}`
  const loud = (headline: string, detail: string): Call => ({ headline, detail, loud: true })

  if (!closeCall) return loud(kind === 'shapes' ? 'Challenge!' : 'Dust Up!', race)
  if (closeCall.tossWinner !== null)
    return loud(`${holder} wins the toss`, 'Whose name did you call?')
  if (replayIn !== null) return loud(replayIn > 0 ? String(replayIn) : 'Go!', `Replay: ${race}`)
  return loud(
    'Close call!',
    judge === null ? 'A coin or a replay?' : `${nameOf(judge)} rules on it`,
  )
}

function actionCall({ kind, seat, targets }: ActionView, nameOf: NameOf): Call {
  const [only] = targets.length === 1 ? targets : []
  const open = only === undefined ? 'choose a Safe to open' : `open ${nameOf(only)}’s Safe`
  const [headline, task] = {
    unlock: ['Two Keys!', open],
    'change-name': ['Change Name!', 'take a new Game Name or swap with someone'],
    rotate: ['Rotate or Stay!', 'choose clockwise, counterclockwise or stay'],
  }[kind] as [string, string]
  return { headline, detail: `${nameOf(seat)}, ${task}`, loud: true }
}

function announcement({ phase, nameOf, dealIn }: Moment): Call {
  const when = dealIn === null ? 'with the next card' : `in ${Math.max(dealIn, 1)}`
  const [headline = '', detail = `Remember it: it hides ${when}`] = phase.announced.map(
    ({ seat, name }) =>
      name === null
        ? `${nameOf(seat)}, say your new Game Name`
        : `${nameOf(seat)}: “Call me ${isolated(name)}”`,
  )
  const both = phase.announced.length > 1
  return both
    ? {
        headline: `${headline} · ${detail}`,
        detail: `Names swapped. They hide ${when}`,
        loud: false,
      }
    : { headline, detail, loud: false }
}

function isFreshCard({ happened }: Moment): boolean {
  return happened.at(-1)?.type === 'dealt'
}

/** What the last move did that the cards alone do not show. A noted fine would give a match away. */
function news({ happened, nameOf }: Moment): string {
  const silent = [
    'dealt',
    'round-started',
    'coin-tossed',
    'deal-taken-back',
    'fine-noted',
    'wrong-name',
    'quiet-round',
  ]
  const event = happened.find(({ type }) => !silent.includes(type))
  return event ? describe(event, nameOf) : ''
}

function whatNext({ phase, nameOf, dealIn, frozen }: Moment): string {
  if (phase.nextRecipient === null) return 'That was the last card'
  const next = `Next card: ${nameOf(phase.nextRecipient)}`
  if (frozen) return `Paused. ${next}`
  return dealIn ? `${next}, in ${dealIn}` : next
}
