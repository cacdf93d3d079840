import { REPLAY_COUNTDOWN_MS } from '@shared/games/call-me/challenges'
import type { Shouting, Signal } from '@renderer/table/shouting'
import { roundKey, type CallMeMatch } from '../match'

/** The open challenge, for instant replay. */
export function shoutingIn(match: CallMeMatch, before: CallMeMatch | null): Shouting | null {
  const { phase } = match.view
  if (phase.kind !== 'dealing' || phase.quiet || !phase.challenge) return null
  const { closeCall } = phase.challenge
  return {
    id: `${roundKey(match)} ${phase.cardsLeft} ${closeCall?.replays ?? 0}`,
    signal: match.id === before?.id ? signalIn(match, before) : null,
    close: closeCall !== null,
  }
}

function signalIn(match: CallMeMatch, before: CallMeMatch): Signal | null {
  const signal = (since: string, inSeconds = 0): Signal => ({
    since,
    inSeconds,
    sound: 'challenge',
  })
  // A ruling that closes a vote comes in one view with the count, two revisions on.
  if (match.revision <= before.revision) return null
  const last = match.happened.at(-1)?.type
  if (last === 'challenge-called') return signal('the call')
  if (last === 'replay-called') return signal('“Go!”', REPLAY_COUNTDOWN_MS / 1000)
  return last === 'dealt' ? signal('the card') : null
}
