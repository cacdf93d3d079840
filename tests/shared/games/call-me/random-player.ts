import { drawIndex, drawOne, seedRandom } from '@shared/base/random'
import { advance, beginTimeline } from '@shared/engine/timeline'
import { callMe } from '@shared/games/call-me/game'

/**
 * Gives a function from a view to a move that the view says is legal, or to null once the match
 * is over. It never sees the state, so it can play through a socket too.
 *
 * `upsets` lets players come and go, use real cards and end the match early. `phones` has them
 * send names and tap at random in quiet rounds, where the view cannot tell which taps will count.
 */
export function randomPlayer(seed, { upsets = true, phones = false } = {}) {
  const random = seedRandom(seed)
  let namesTaken = 0
  const dice = {
    upsets,
    phones,
    below: (count) => drawIndex(random, count),
    oneIn: (count) => drawIndex(random, count) === 0,
    pick: (items) => drawOne(random, items),
    freshName: () => `Secret ${++namesTaken}`,
  }
  return (view) => {
    if (view.phase.kind === 'finished') return null
    if (upsets && dice.oneIn(1500)) return { type: 'end-match' }
    return BY_PHASE[view.phase.kind](view, dice)
  }
}

/** Every revision of a random match, from set-up to its finish or to `maxRounds` rounds. */
export function randomMatch({ players, seed, options = {}, upsets = true, maxRounds = 3 }) {
  const choose = randomPlayer(seed + 1, { upsets, phones: true })
  const table = { seats: players, seed, options: callMe.options.parse(options) }
  const revisions = [beginTimeline(callMe, table)]
  while (revisions.length < 1000 * maxRounds) {
    const view = callMe.view(revisions.at(-1).present.state, { kind: 'referee' })
    const longEnough = view.phase.kind === 'naming' && view.roundsPlayed >= maxRounds
    const move = longEnough ? { type: 'end-match' } : choose(view)
    if (!move) return revisions
    const { state } = revisions.at(-1).present
    if (move.taps?.every(({ seat, choice }) => !callMe.mayTap(state, seat, choice))) continue
    revisions.push(advance(revisions.at(-1), { kind: 'move', move: callMe.move.parse(move) }))
  }
  throw new Error('The match does not end.')
}

const BY_PHASE = { naming, dealing, 'real-cards': realCards, voting }

const without = (seats, seat) => seats.filter((other) => other !== seat)
const seatsThatAre = ({ players }, presence) =>
  players.filter((player) => player.presence === presence).map((player) => player.seat)

function naming(view, dice) {
  const changes = dice.upsets && dice.oneIn(3) ? rosterMoves(view) : []
  if (changes.length > 0) return dice.pick(changes)
  const { asked, competitors } = view.phase
  if (dice.phones && !asked && dice.oneIn(3))
    return { type: 'ask-names', category: 'Any', words: 2 }
  if (asked) {
    const seat = competitors.find((each) => !asked.answered.includes(each))
    if (seat !== undefined) return { type: 'take-name', seat, name: dice.freshName() }
    return { type: 'start-round', category: 'Any', words: 2, quiet: true, listSeed: dice.below(99) }
  }
  const names = view.players.map(({ seat }) =>
    view.phase.competitors.includes(seat) ? dice.freshName() : null,
  )
  return {
    type: 'start-round',
    category: `Category ${view.roundsPlayed + 1}`,
    words: 2,
    ...(view.quiet && { quiet: false }),
    ...(dice.oneIn(6) ? {} : { names }),
    ...(dice.upsets && dice.oneIn(5) ? { realCards: true } : {}),
  }
}

function rosterMoves(view) {
  const playing = seatsThatAre(view, 'playing')
  const watching = seatsThatAre(view, 'sitting-out')
  const hasRoom = playing.length + watching.length < 8
  const spare = playing.length > 2 ? playing : []
  const returning = hasRoom ? [...watching, ...seatsThatAre(view, 'left')] : watching
  return [
    ...(hasRoom ? [{ type: 'join' }] : []),
    ...spare.map((seat) => ({ type: 'sit-out', seat })),
    ...returning.map((seat) => ({ type: 'sit-in', seat })),
    ...[...spare, ...watching].map((seat) => ({ type: 'leave', seat })),
  ]
}

function dealing({ phase }, dice) {
  const { finable, finableLate, competitors } = phase
  if (phase.announced.length > 0 && dice.oneIn(2)) return { type: 'hide-names' }
  if (finable.length > 0 && dice.oneIn(8)) return { type: 'penalty', offender: dice.pick(finable) }
  if (finableLate.length > 0 && dice.oneIn(20)) {
    return { type: 'late-penalty', offender: dice.pick(finableLate) }
  }
  if (phase.quiet && dice.oneIn(phase.challenge ? 2 : 6)) return race(competitors, dice)
  if (phase.challenge) return ruling(phase.challenge, dice)
  if (phase.action) return action(phase.action, dice)
  if (dice.upsets && competitors.length > 2 && dice.oneIn(200)) {
    return { type: 'leave', seat: dice.pick(competitors) }
  }
  return { type: phase.cardsLeft > 0 ? 'deal' : 'end-round' }
}

function race(competitors, dice) {
  const tap = () => ({
    seat: dice.pick(competitors),
    ms: 2950 + dice.below(150),
    errorMs: dice.below(40),
    choice: dice.below(competitors.length),
  })
  return { type: 'race', taps: Array.from({ length: 1 + dice.below(6) }, tap) }
}

function ruling({ kind, justDealt, contenders, called, closeCall }, dice) {
  if (kind === 'shapes' && !called && !closeCall && justDealt === 1)
    return { type: 'call-challenge' }
  const tossWinner = closeCall?.tossWinner ?? null
  const caller = tossWinner ?? dice.pick(contenders)
  const opponent = dice.pick(without(contenders, caller))
  const holdsDustUp = kind === 'dust-up' && caller === justDealt
  if (tossWinner === null) {
    if (!closeCall && dice.oneIn(5)) return { type: 'close-call' }
    if (closeCall && dice.oneIn(3)) return { type: 'toss-coin', between: [caller, opponent] }
    if (closeCall && dice.oneIn(2)) return { type: 'replay-challenge' }
    if (dice.oneIn(12)) {
      return { type: 'wrong-name', caller, ...(holdsDustUp && { against: opponent }) }
    }
  }
  return { type: 'award', winner: caller, ...(holdsDustUp && { loser: opponent }) }
}

function action({ kind, targets }, dice) {
  if (kind === 'unlock') return { type: 'unlock', victim: dice.pick(targets) }
  if (kind === 'change-name') return nameChange(targets, dice)
  return { type: 'rotate', direction: dice.pick(['clockwise', 'counterclockwise', 'stay']) }
}

function nameChange(opponents, dice) {
  if (dice.oneIn(2)) return { type: 'swap-names', with: dice.pick(opponents) }
  return { type: 'rename', name: dice.freshName() }
}

function realCards({ phase, players }, dice) {
  const { competitors, announced } = phase
  const changer = dice.pick(competitors)
  if (announced.length > 0 && dice.oneIn(2)) return { type: 'hide-names' }
  if (dice.oneIn(2)) return { ...nameChange(without(competitors, changer), dice), seat: changer }
  const tally = (limit) =>
    players.map(({ seat }) => (competitors.includes(seat) ? dice.below(limit) : 0))
  return { type: 'count-cards', cards: tally(25), keys: tally(3) }
}

function voting({ phase, players }, dice) {
  const votes = players.map(({ seat }) =>
    phase.voters.includes(seat) ? dice.pick([null, ...without(phase.dealers, seat)]) : null,
  )
  return { type: 'best-dealer', votes }
}
