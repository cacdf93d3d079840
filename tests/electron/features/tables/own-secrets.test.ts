import { describe, expect, test } from 'vitest'
import { TOPPED_UP_GAMES } from '@shared/decks/deck-size'
import { shortOrLong } from '../../../run-length'
import { luckFrom } from '../../../shared/games/people/random-match'
import { range } from '../../../shared/games/people/table'
import { twinOf } from '../../../shared/games/people/twins'
import { DEAL, PLAYERS, START_ROUND } from '../../client'
import { SEED } from '../../host/room'
import { join, rejoin, roomWithPhones } from '../../host/phones/guests'
import { KITS, playersOf, someMatch, startMatch } from '../../host/phones/kits'

/** A room whose ids are the same each time, and one phone in it. */
async function tableWith(name) {
  const room = await roomWithPhones()
  let ids = 0
  room.world.newId = () => `id-${++ids}`
  return { room, phone: await join(room, name) }
}

/** All that a phone has been told, with an undo, a reconnection and a restart to finish. */
async function transcript(room, phone) {
  if (room.referee.match.revision > 0) await room.referee.undo()
  const lines = [await phone.caughtUp(), await rejoin(room, phone.token)]
  await room.restart()
  lines.push(await rejoin(room, phone.token))
  room.running.close()
  room.running = null
  return lines.map(({ received }) =>
    received.filter(({ reply }) => !reply?.token).map((message) => ({ ...message, id: null })),
  )
}

describe.each(KITS.map((kit) => [kit.game.title, kit]))('%s', (_title, kit) => {
  const { game } = kit

  async function overhear(match, seat, tries) {
    const { room, phone } = await tableWith(playersOf(match)[seat] ?? 'Onlooker')
    await startMatch(room, game, match)
    for (const move of match.moves) {
      const { state } = room.running.host.tables.at(1).match
      if (seat === null || !game.mayMove(state, seat, move)) await room.referee.play(move)
      else expect(await phone.move(move)).toMatchObject({ type: 'ack' })
      await room.referee.caughtUp()
    }
    for (const move of tries) expect(await phone.move(move)).toMatchObject({ type: 'refusal' })
    return transcript(room, phone)
  }

  /** Moves that must be refused, which name cards from all over the deck. */
  function wrongTries(match, length, seat, luck) {
    const state = match.states[length]
    return range(0, 12)
      .map((index) => ({ ...match.moves[length + (index % 4 ? 0 : luck.below(8))] }))
      .map((move) => ('seat' in move ? { ...move, seat: seat ?? 0 } : move))
      .map((move) => ('card' in move ? { ...move, card: luck.pick(state.dealt) } : move))
      .filter(({ type }) => type)
      .filter(
        (move) =>
          seat === null ||
          !game.mayMove(state, seat, move) ||
          game.apply(state, move) instanceof Error,
      )
  }

  test('matches that differ only in what a phone may not know tell it the same', async () => {
    const faces = []
    for (const seed of range(0, shortOrLong(3, 5))) {
      const luck = luckFrom(seed + 200)
      const match = someMatch(kit, seed)
      const seat = seed === 0 ? null : luck.below(match.seats)
      const viewer = seat === null ? { kind: 'screen' } : { kind: 'seat', seat }
      const length = luck.below(Math.min(match.moves.length, 20))
      const { original, twin } = twinOf(kit, match, length, viewer, luck)
      const tries = wrongTries(match, length, seat, luck)
      expect(twin).not.toEqual(original)

      const heard = await overhear(original, seat, tries)
      expect(await overhear(twin, seat, tries)).toEqual(heard)
      faces.push(...heard.flat().flatMap((message) => Object.keys(message.faces ?? {})))
    }
    expect(faces).not.toEqual([])
  })
})

test('every people game is among them', () => {
  const ids = (games) => games.map(({ id }) => id).sort()
  expect(ids(KITS.map(({ game }) => game))).toEqual(ids(TOPPED_UP_GAMES))
})

test('Call Me: matches that differ in seed, undealt cards and others’ hidden names sound alike', async () => {
  async function overhear(seed, others, undealt) {
    const { room, phone } = await tableWith(PLAYERS[0])
    room.world.newSeed = () => seed
    await room.referee.start({ decks: [['cube', 'safe', 'cube', ...undealt]] })
    const names = ['Quince', ...others]
    await room.referee.play({ ...START_ROUND, names }, { type: 'hide-names' })
    await phone.caughtUp()
    phone.received = []
    await room.referee.play(DEAL, DEAL, DEAL)
    await room.referee.do('match.secret', { ...room.referee.target, question: { nameOf: 1 } })
    await phone.move({ type: 'award', winner: 0 })
    await phone.move({ type: 'rename', name: 'Kumquat' })
    await phone.send('match.secret', { ...room.referee.target, question: { nameOf: 1 } })
    await room.referee.play({ type: 'award', winner: 0 })
    return JSON.stringify(await transcript(room, phone))
  }

  const heard = await overhear(SEED, ['Kumquat', 'Medlar'], ['safe', 'key'])
  expect(heard).toContain('"type":"won"')
  expect(await overhear(1, ['Kiwi', 'Lime'], ['rotate', 'dust-up'])).toBe(heard)
})
