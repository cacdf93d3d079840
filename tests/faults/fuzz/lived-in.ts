import { GAMES } from '@shared/games/registry'
import { NEW_SEASON_SCORING } from '@shared/league/season'
import { PRESETS } from '@shared/ranking/presets'
import { SHIPPED_TEMPLATES } from '@shared/agenda/templates'
import { INTERRUPTING, tokenOf } from '../../electron/client'
import { checkIn, play } from '../../electron/host/league-night'
import { likelyMove } from '../../electron/host/likely-move'
import { AT_THE_CAFE } from '../../electron/host/phones/machine'
import { upload } from '../../electron/host/photos'
import { openRoom } from '../../electron/host/room'
import { createCup, DOUBLE, NAMES, SINGLE, swiss } from '../../electron/host/tournament/cup'

export const LABELS = ['Job', 'Pet']
export const WITH_PHONES = NAMES.slice(0, 4)

/** A room whose ids and deals follow from the seed, so that a run can be repeated. */
export async function seededRoom(luck) {
  const room = await openRoom(AT_THE_CAFE)
  const seed = luck.below(2 ** 30)
  const hex = (number, digits) => number.toString(16).padStart(digits, '0')
  let made = 0
  room.world.newId = () => `${hex(seed, 8)}-0000-4000-8000-${hex((made += 1), 12)}`
  room.world.newSeed = () => seed + made
  return room
}

/** An HTTP request to the room, answered as a command is. `reply` is the body's bytes. */
export async function request({ running }, path, options = {}) {
  const { body, method = body ? 'POST' : 'GET', token = tokenOf(running.refereeUrl) } = options
  const headers = { Authorization: `Bearer ${token}`, Connection: 'close' }
  const url = `${new URL(running.refereeUrl).origin}${path}`
  const response = await fetch(url, { method, headers, body, redirect: 'manual' })
  const reply = Buffer.from(await response.arrayBuffer())
  if (response.status < 400) return { type: 'ack', reply }
  return { type: 'refusal', code: response.status, message: String(reply) }
}

/** The one at the table that the panel has open. */
export function matchInHand({ running, referee }) {
  return referee.table && running.host.tables.at(referee.table.id).match
}

/** A season, a deck, a pack, a running order, a league night, a tournament, a side match and every game. */
export async function livedIn(luck) {
  const room = await seededRoom(luck)
  const { referee } = room
  const season = { name: 'Spring', from: '2026-01-01', to: null, games: null }
  await referee.do('season.save', { season: { ...season, scoring: NEW_SEASON_SCORING } })
  await play(room, NAMES.slice(2, 6), 'Skull', '2026-02-27')

  const { deckId } = await referee.do('deck.create', { name: 'Team', labels: LABELS })
  const portrait = await upload(room.running)
  await referee.do('card.save', { deckId, name: 'Ann', facts: ['Baker', 'Cat'], portrait })
  await referee.do('deck.copy', { deckId: null })
  await referee.do('guestCard.ask', { deckId })
  await referee.do('pack.save', { name: 'Ours', categories: [{ title: 'Cheese', words: 1 }] })
  await referee.do('rules.save', { rules: { ...PRESETS.catan, name: 'Our Catan' } })
  await referee.do('order.use', { templateId: luck.pick(SHIPPED_TEMPLATES).id })
  await referee.do('template.save', { name: 'Fridays' })

  await checkIn(room, NAMES.slice(0, 9))
  await referee.do('seating.draw', { round: 1, size: 3 })
  await play(room, NAMES.slice(6, 9))
  await referee.do('points.give', { playerId: referee.idOf('Bo'), points: 2, reason: 'Cake' })
  await room.running.host.store.backups.automatic('import', room.world.now())

  const heats = { kind: 'heats', tableSize: 3, goOn: 1 }
  const format = luck.pick([SINGLE, DOUBLE, heats, swiss(1, { size: 2, format: SINGLE }), swiss(3)])
  const cup = await createCup(4 + luck.below(4), { format }, room)
  if (!luck.oneIn(3)) await cup.do('round.start')

  await referee.do('match.start', { game: 'call-me', players: NAMES.slice(9) })
  for (const game of luck.shuffle(GAMES)) {
    const deck = luck.pick(referee.decks.filter(({ id }) => id !== deckId))
    const fields = { game: game.id, players: WITH_PHONES, deckId: deck.id }
    if (game.quiz) await referee.do('deck.change', { deckId: deck.id, realPeople: true })
    await referee.do('match.start', { ...fields, ...INTERRUPTING })
    for (let moves = luck.below(6); moves > 0; moves -= 1) {
      await referee.send('match.move', {
        ...referee.target,
        move: likelyMove(matchInHand(room), luck),
      })
    }
  }
  return room
}
