import { readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { findGame } from '@shared/games/registry'
import { shortOrLong } from '../../../run-length'
import { luckFrom, randomMatch } from './random-match'
import { range, tableOf } from './table'
import { openHost, twinOf } from './twins'

const sorted = (cards) => [...cards].sort((a, b) => a - b)

/**
 * What has to hold for every people game. A kit is written from the rulebook, and has:
 *
 * - `game`
 * - `options(luck, seats)`: random switches
 * - `nextMove(state, luck)`: a random legal move of the game's own
 * - `everyCard(play)`: all its cards, from every pile, hand and board
 * - `seenCards(state, seat)`: the cards that a seat, or with null the room, is entitled to see now
 * - `cardFields`: the fields of its moves that hold a card or a list of cards
 * - `otherSecrets(moves, states, seat, luck)`, if players choose secrets: moves just as legal, with
 *   other choices where that viewer cannot yet tell. `states[n]` is the state before `moves[n]`.
 */
export function holdsAsAPeopleGame(kit) {
  const { game } = kit

  describe.each([game.players.min, game.players.max])('at a table of %i', (seats) => {
    test('random play ends, and no card is lost or doubled', () => {
      for (const seed of range(0, shortOrLong(8, 20))) {
        // Half the matches have no card to spare.
        const { states } = randomMatch(
          kit,
          seats,
          seed,
          seed % 2 ? game.deck.needed(seats) : undefined,
        )
        for (const { play, dealt } of states)
          expect(sorted(kit.everyCard(play))).toEqual(sorted(dealt))
        const seated = game.result(states.at(-1)).sides.flatMap(({ players }) => players)
        expect(sorted(seated.map(({ who }) => who))).toEqual(range(0, seats))
      }
    })

    test('a match file replays to what was played live', () => {
      const { seed, options, deckSize, moves, states } = randomMatch(kit, seats, 77)
      const players = range(0, seats).map(String)
      const file = JSON.stringify({
        format: 1,
        game: game.id,
        players,
        seed,
        options,
        deckSize,
        moves,
      })
      expect(replayMatchFile(JSON.parse(file), findGame)).toEqual({
        finished: true,
        ...game.standing(states.at(-1)),
        result: game.result(states.at(-1)),
      })
    })

    test('a move made at the wrong moment is played or refused, and never a fault', () => {
      const { moves, states } = randomMatch(kit, seats, 5)
      const luck = luckFrom(5)
      const outcomes = states.flatMap((state) =>
        [...luck.some(moves, 6), { type: 'skip-turn' }, { type: 'end-match' }].map((move) =>
          game.apply(state, move),
        ),
      )
      for (const { state } of outcomes.filter((outcome) => !(outcome instanceof Error))) {
        expect(sorted(kit.everyCard(state.play))).toEqual(sorted(state.dealt))
        expect(game.view(state, { kind: 'screen' }).totals).toHaveLength(seats)
      }
    })

    test('matches that differ only in secrets tell a viewer the same, on connecting and after an undo too', async () => {
      const host = await openHost(game)
      onTestFinished(host.close)
      for (const seed of range(0, shortOrLong(3, 9))) {
        const luck = luckFrom(seed + 100)
        const match = randomMatch(kit, seats, seed, BUILT_IN_DECK.people.length)
        const viewer = [
          { kind: 'screen' },
          { kind: seats === game.players.min ? 'referee' : 'tablet' },
          { kind: 'seat', seat: luck.below(seats) },
        ][seed % 3]
        const length = luck.below(Math.min(match.moves.length, 30))
        const { original, twin } = twinOf(kit, match, length, viewer, luck)
        expect(twin).not.toEqual(original)
        const heard = await host.overhear(twin, viewer)
        expect(JSON.stringify(heard)).toContain('"onShow"')
        expect(heard).toEqual(await host.overhear(original, viewer))
      }
    })

    test('a deck that is too small is refused, with the number needed', () => {
      const needed = game.deck.needed(seats)
      expect(() => tableOf(game, seats, {}, { deckSize: needed - 1 })).toThrow(
        `${game.title} needs ${needed} cards for ${seats} players; this deck has ${needed - 1}.`,
      )
    })

    test('playing again is legal, and moves the first turn on', () => {
      const { states } = randomMatch(kit, seats, 3)
      const { again } = game.view(states.at(-1), { kind: 'referee' })
      expect(tableOf(game, seats, again).result).toBeNull()
      const atOnce = tableOf(game, seats).play({ type: 'end-match' })
      expect(atOnce.again.firstPlayer).not.toBe(atOnce.state.first)
    })
  })

  test('the stored match file still replays to its stored result', () => {
    const { replaysTo, ...file } = JSON.parse(
      readFileSync(new URL(`../../../fixtures/matches/${game.id}.json`, import.meta.url), 'utf8'),
    )
    expect(replaysTo.finished).toBe(true)
    expect(replayMatchFile(file, findGame)).toEqual(replaysTo)
  })
}
