import { earliestFirst, finishOf, type RaceMove, type Tap } from '../../engine/race'
import { refuse } from '../../base/refusal'
import { at, type Seat } from '../../base/seats'
import {
  contenders,
  justDealtIn,
  REPLAY_COUNTDOWN_MS,
  settlementOf,
  win,
  type Win,
} from './challenges'
import type { Log } from './events'
import type { Options } from './options'
import { penalise } from './penalties'
import { isChallenge, type Call, type Challenge, type Quiet, type Round } from './state'

/** A tap, and whose Game Name it was on. */
interface Aimed extends Tap {
  named: Seat
}

/** Until a player has tapped, this is the same whether or not the card opened a challenge. */
export function mayCall(round: Round, seat: Seat): boolean {
  const { quiet, last, open, competitors } = round
  if (!quiet || !last || !competitors.includes(seat) || last.offenders.includes(seat)) return false
  // Once a challenge is won its card takes no more taps, so a slower thumb costs nothing.
  if (!isChallenge(open)) return last.fine?.offence === 'false-call'
  return !awaitsRuling(round) && !quiet.waiting.includes(seat)
}

export function awaitsRuling({ quiet, open }: Round): boolean {
  if (!isChallenge(open) || !open.closeCall) return false
  const { replays, tossWinner } = open.closeCall
  return replays === 0 || tossWinner !== null || Boolean(quiet?.tooClose.length)
}

/** Whose Game Name a tap calls, or null if it is not a call that can be made now. */
export function ownerTapped(round: Round, seat: Seat, choice: number | null): Seat | null {
  if (choice === null || !mayCall(round, seat)) return null
  return round.quiet?.lists[seat]?.[choice] ?? null
}

export function race(round: Round, move: RaceMove, options: Options, log: Log): void {
  const { taps, countedDown = false } = move
  const { quiet, open } = round
  if (!quiet) refuse('not-quiet', 'This round is played aloud, so names are not tapped.')
  const aimed = firstTaps(round, taps)
  if (aimed.length === 0) refuse('no-call', 'None of those taps can call a name now.')

  const racers = isChallenge(open) ? contenders(round, open) : []
  for (const tap of aimed.filter(({ seat }) => !racers.includes(seat))) {
    noteCall(round, quiet, tap, 'out-of-turn')
    penalise(round, tap.seat, options, log)
  }
  const answers = aimed.filter(({ seat }) => racers.includes(seat))
  if (isChallenge(open))
    answer({ round, quiet, challenge: open, options, countedDown }, answers, log)
}

function firstTaps(round: Round, taps: Tap[]): Aimed[] {
  return earliestFirst(taps).flatMap((tap, index, ordered) => {
    const isFirst = ordered.findIndex(({ seat }) => seat === tap.seat) === index
    const named = isFirst ? ownerTapped(round, tap.seat, tap.choice) : null
    return named === null ? [] : [{ ...tap, named }]
  })
}

interface Contest {
  round: Round
  quiet: Quiet
  challenge: Challenge
  options: Options
  countedDown: boolean
}

function answer(contest: Contest, taps: Aimed[], log: Log): void {
  const { round, quiet, challenge, options } = contest
  const wins = new Map<Seat, Win>()
  for (const tap of taps) {
    const verdict = verdictOn(contest, tap)
    noteCall(round, quiet, tap, verdict)
    if (verdict !== 'right') miss(contest, tap.seat, verdict, log)
    const outcome = outcomeOf(contest, tap, verdict)
    if (outcome) wins.set(tap.seat, outcome)
  }
  const deciding = taps.filter(({ seat }) => wins.has(seat))
  if (deciding.length === 0) return

  const finish = finishOf(deciding)
  const level = finish.kind === 'clear' ? [finish.first] : finish.taps.map(({ seat }) => seat)
  const outcomes = level.flatMap((seat) => wins.get(seat) ?? [])
  const first = at(outcomes, 0)
  // A right name and a losing wrong one can point the same way, whichever came first.
  const agreed = outcomes.every(
    ({ winner, loser }) => winner === first.winner && loser === first.loser,
  )
  if (agreed) return win(round, first, options, log)

  challenge.closeCall ??= { replays: 0, tossWinner: null }
  quiet.tooClose = deciding
    .filter(({ seat }) => level.includes(seat))
    .map(({ seat, ms, errorMs }) => ({ seat, ms, errorMs, choice: null }))
  log.push({ type: 'close-call', taps: quiet.tooClose })
}

function rivalsOf({ round, challenge }: Contest, seat: Seat): Seat[] {
  const justDealt = justDealtIn(challenge)
  if (seat !== justDealt) return [justDealt]
  return contenders(round, challenge).filter((other) => other !== seat)
}

function verdictOn(contest: Contest, { seat, named, ms, errorMs }: Aimed): Call['verdict'] {
  if (contest.countedDown && ms + errorMs < REPLAY_COUNTDOWN_MS) return 'too-soon'
  return rivalsOf(contest, seat).includes(named) ? 'right' : 'wrong'
}

/** Who would win, were this the first tap. */
function outcomeOf(contest: Contest, { seat, named }: Aimed, verdict: Call['verdict']): Win | null {
  if (verdict === 'right')
    return { winner: seat, loser: named, by: settlementOf(contest.challenge) }
  const rivals = rivalsOf(contest, seat)
  // A Dust Up's holder who taps their own name was calling nobody in particular.
  if (verdict !== 'wrong' || !contest.options.wrongNameLoses || rivals.length > 1) return null
  return { winner: at(rivals, 0), loser: seat, by: 'wrong-name' }
}

/** A miss waits for the other side to miss too, or tapping down the list would always win. */
function miss({ quiet, challenge }: Contest, seat: Seat, verdict: Call['verdict'], log: Log): void {
  log.push({ type: verdict === 'too-soon' ? 'too-soon' : 'wrong-name', seat })
  const waiting = [...quiet.waiting, seat]
  const bothSidesMissed = waiting.length > 1 && waiting.includes(justDealtIn(challenge))
  quiet.waiting = bothSidesMissed ? [] : waiting
}

function noteCall(round: Round, quiet: Quiet, tap: Aimed, verdict: Call['verdict']): void {
  const { seat, named } = tap
  const others = quiet.calls.filter((call) => call.seat !== seat)
  const name = round.names[named] ?? ''
  quiet.calls = [...others, { seat, name, verdict, against: verdict === 'right' ? named : null }]
}
