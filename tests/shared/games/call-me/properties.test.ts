import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { Refusal } from '@shared/base/refusal'
import { advance, standingMoves } from '@shared/engine/timeline'
import { deckOf } from '@shared/games/call-me/cards'
import { callMe } from '@shared/games/call-me/game'
import { moveSchema } from '@shared/games/call-me/moves'
import { findGame } from '@shared/games/registry'
import { shortOrLong } from '../../../run-length'
import { randomMatch } from './random-player'

const RUNS = { seed: 62, numRuns: shortOrLong(20, 50) }
const MOVE_TYPES = moveSchema.options.map((move) => move.shape.type.value)
const VIEWERS = [{ kind: 'referee' }, { kind: 'screen' }, { kind: 'seat', seat: 1 }]

const upTo = (max, min = 0) => fc.integer({ min, max })
const always = fc.constant
const edited = fc.record({ cube: upTo(12), safe: upTo(9), key: upTo(12), rotate: upTo(6) })

const tables = fc
  .record({
    players: upTo(8, 2),
    seed: fc.integer(),
    options: fc.record({
      scenario: fc.oneof(
        always({ kind: 'sets', sets: 1 }),
        fc.record({ kind: always('points'), target: upTo(80, 1) }),
        fc.record({ kind: always('rounds'), rounds: upTo(3, 1) }),
        always({ kind: 'casual' }),
      ),
      scoring: fc.constantFrom('A', 'B'),
      dealerPlays: fc.boolean(),
      bestDealerBonus: fc.boolean(),
      wrongNameLoses: fc.boolean(),
      safesBlockFines: fc.boolean(),
      tiePlaysOn: fc.boolean(),
      cardCounts: fc.oneof({ weight: 3, arbitrary: always({}) }, edited),
    }),
  })
  .filter(
    ({ players, options }) => players > 2 || (options.dealerPlays && !options.bestDealerBonus),
  )
  .filter(({ options }) => !options.bestDealerBonus || options.scenario.kind !== 'casual')

// Every property draws the same tables, so each match is played once.
const played = new Map()
function revisionsOf(table) {
  const key = JSON.stringify(table)
  if (!played.has(key)) played.set(key, randomMatch(table))
  return played.get(key)
}

function inEveryMatch(check) {
  return fc.assert(
    fc.property(tables, (table) => void check(revisionsOf(table), table)),
    RUNS,
  )
}

function inEveryDeal(check) {
  return inEveryMatch((revisions) => {
    for (const { present } of revisions) {
      if (present.state.phase.kind === 'dealing') check(present.state.phase.round, present)
    }
  })
}

test('the random matches reach every move, table size and way to settle a challenge', async () => {
  const sample = await fc.sample(tables, RUNS)
  const steps = sample.flatMap((table) => revisionsOf(table).slice(1)).map((each) => each.present)
  const wins = steps.flatMap(({ events }) => events).filter(({ type }) => type === 'won')
  expect(new Set(steps.map(({ move }) => move.type))).toEqual(new Set(MOVE_TYPES))
  expect(new Set(sample.map(({ players }) => players)).size).toBe(7)
  expect(new Set(wins.map(({ by }) => by)).size).toBe(5)
})

test('every card is accounted for, by kind', async () => {
  await inEveryDeal(({ deck, stacks, keys, outOfPlay }, { state }) => {
    const held = stacks.flat().map(({ kind }) => kind)
    const aside = keys.flatMap((count) => Array(count).fill('key'))
    expect([...deck, ...held, ...aside, ...outOfPlay].sort().join()).toBe(
      deckOf(state.options.cardCounts).sort().join(),
    )
  })
})

test('three players never show one shape, and two do only in their challenge', async () => {
  await inEveryDeal(({ stacks, open }) => {
    const shown = stacks
      .map((stack) => stack.at(-1))
      .filter((top) => top?.face === 'up' && /cube|hedron/.test(top.kind))
      .map(({ kind }) => kind)
    expect(shown.length - new Set(shown).size).toBe(open?.kind === 'shapes' ? 1 : 0)
  })
})

test('the deal never goes on while two Keys have a Safe to open', async () => {
  await inEveryDeal(({ stacks, keys, open }) => {
    const locked = stacks.map((stack) => stack.some((c) => c.kind === 'safe' && c.face === 'up'))
    const due = keys.some((count, seat) => count > 1 && locked.some((has, i) => has && i !== seat))
    expect(open?.kind === 'unlock').toBe(due)
  })
})

test('every round ends, unless the referee ends the match first', async () => {
  await inEveryMatch((revisions) => {
    const { state, move, before } = revisions.at(-1).present
    const started = standingMoves(revisions.at(-1)).filter(({ type }) => type === 'start-round')
    const abandoned = move.type === 'end-match' && 'round' in before.state.phase
    expect(callMe.result(state)).not.toBeNull()
    expect(callMe.rounds(state)).toHaveLength(started.length - Number(abandoned))
  })
})

test('the match file replays to the result of live play', async () => {
  await inEveryMatch((revisions, { players, seed }) => {
    const { state } = revisions.at(-1).present
    const file = JSON.stringify({
      format: 1,
      game: 'call-me',
      players: Array.from({ length: players }, (_, seat) => `Player ${seat}`),
      seed,
      options: state.options,
      moves: standingMoves(revisions.at(-1)),
    })
    expect(replayMatchFile(JSON.parse(file), findGame)).toEqual({
      finished: true,
      ...callMe.standing(state),
      ...callMe.report(state),
    })
  })
})

test('undo restores the state, and redo or the same move does it again', async () => {
  await inEveryMatch((revisions) => {
    for (const [index, revision] of revisions.slice(1).entries()) {
      const { state, move } = revision.present
      const undone = advance(revision, { kind: 'undo' })
      expect(undone.present.state).toBe(revisions[index].present.state)
      expect(advance(undone, { kind: 'redo' }).present.state).toBe(state)
      const again = advance(undone, { kind: 'move', move }).present.state
      expect(JSON.stringify(again)).toBe(JSON.stringify(state))
    }
  })
})

test('a late fine equals undo, fine and deal', async () => {
  await inEveryDeal((round, { move, before }) => {
    if (move.type !== 'late-penalty' || before.move.type !== 'deal') return
    const fined = callMe.apply(before.before.state, { type: 'penalty', offender: move.offender })
    expect(round).toEqual(callMe.apply(fined.state, { type: 'deal' }).state.phase.round)
  })
})

test('any well-formed move is played or refused, and the state before it is untouched', async () => {
  const seat = upTo(9)
  const perhaps = (value) => fc.option(value, { nil: undefined, freq: 2 })
  const bySeat = (value) => fc.array(value, { minLength: 2, maxLength: 8 })
  const name = fc.constantFrom(null, 'Secret 1', 'Yuzu')
  const fields = {
    'start-round': { category: always('Fruit'), words: always(1), names: perhaps(bySeat(name)) },
    'ask-names': { category: always('Fruit'), words: always(1) },
    'take-name': { seat, name: always('Yuzu') },
    race: { taps: bySeat(fc.record({ seat, ms: upTo(4000), errorMs: upTo(40), choice: seat })) },
    award: { winner: seat, loser: perhaps(seat) },
    'wrong-name': { caller: seat, against: perhaps(seat) },
    'toss-coin': { between: perhaps(fc.tuple(seat, seat)) },
    penalty: { offender: seat },
    'late-penalty': { offender: seat },
    unlock: { victim: seat },
    rename: { name, seat: perhaps(seat) },
    'swap-names': { with: seat, seat: perhaps(seat) },
    rotate: { direction: always('clockwise') },
    'count-cards': { cards: bySeat(upTo(9)), keys: bySeat(upTo(2)) },
    'best-dealer': { votes: bySeat(fc.option(seat)) },
    'sit-out': { seat },
    'sit-in': { seat },
    leave: { seat },
  }
  const anyMove = fc.oneof(
    ...MOVE_TYPES.map((type) => fc.record({ type: always(type), ...fields[type] })),
  )
  const written = await fc.sample(anyMove, { seed: 62, numRuns: 997 })
  const moves = written.map((move) => moveSchema.parse(move))

  let tried = 0
  await inEveryMatch((revisions) => {
    for (const { state } of revisions.map(({ present }) => present)) {
      const before = JSON.stringify(state)
      for (let attempt = 0; attempt < 4; attempt++) {
        const outcome = callMe.apply(state, moves[tried++ % moves.length])
        if (outcome instanceof Refusal) expect(outcome.worded([])).not.toContain('{player}')
        else callMe.view(outcome.state, VIEWERS[0])
      }
      expect(JSON.stringify(state)).toBe(before)
    }
  })
})

/** The same match with other undealt cards, other luck to come and other hidden names. */
function withOtherSecrets(state, keep) {
  const twin = JSON.parse(JSON.stringify(state))
  const { round, beforeLastDeal } = twin.phase
  for (const each of beforeLastDeal ? [round, beforeLastDeal] : [round]) {
    const known = each === round ? keep.cards : 1
    each.deck?.push(...each.deck.splice(known).reverse())
    each.names = each.names.map((name, seat) =>
      name === null || keep.names.includes(seat) ? name : `Other ${name}`,
    )
  }
  if (!keep.luck) twin.random = { state: [1, 2, 3, 4] }
  return twin
}

test('no view depends on the undealt cards, the luck to come or a hidden Game Name', async () => {
  let turn = 0
  await inEveryMatch((revisions) => {
    for (const { state } of revisions.map(({ present }) => present)) {
      if (!state.phase.round) continue
      const twin = withOtherSecrets(state, { cards: 0, names: state.phase.round.announcing })
      // A phone's list does hold the names. What it must not say is whose they are.
      const viewer = VIEWERS[turn++ % (state.phase.round.quiet ? 2 : VIEWERS.length)]
      expect(JSON.stringify(callMe.view(twin, viewer))).toBe(
        JSON.stringify(callMe.view(state, viewer)),
      )
    }
  })
})

test('no event depends on the undealt cards or on any Game Name', async () => {
  await inEveryMatch((revisions) => {
    for (const { before, move, events } of revisions.map(({ present }) => present)) {
      expect(JSON.stringify(events)).not.toContain('Secret')
      if (!before?.state.phase.round) continue
      const twin = withOtherSecrets(before.state, { cards: 1, names: [], luck: true })
      expect(callMe.apply(twin, move).events).toEqual(events)
    }
  })
})
