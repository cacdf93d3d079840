import { expect, test } from 'vitest'
import { factsOf, GUEST_LABELS, playWithGuests } from '../../../fixtures/guests'
import { startInTeams } from '../../host/groups/party'
import { roomWithPhones } from '../../host/phones/guests'
import { matchFile } from '../../host/play-out'
import { openRoom } from '../../host/room'
import { refused, tabletAt } from '../tablets/tablet'

const GAME = 'whose-is-it'
const EIGHT = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal']
const [ASK, REVEAL, END] = ['ask', 'reveal', 'end-match'].map((type) => ({ type }))

async function party(withPhones = [], options = {}) {
  const room = await roomWithPhones(withPhones)
  const send = (...args) => room.referee.do(...args)
  const deck = await playWithGuests(send, EIGHT)
  const start = () => send('match.start', { game: GAME, players: EIGHT, options })
  const owner = () =>
    EIGHT.findIndex((_, card) => factsOf(card).includes(room.referee.phase.fact.text))
  return Object.assign(room, deck, { start, owner })
}

test('it needs four real people, and is never topped up', async () => {
  const { referee } = await openRoom()
  const start = () => referee.do('match.start', { game: GAME, players: EIGHT })
  await expect(start()).rejects.toThrow('needs a deck of at least 4 real people')
  const { deckId } = await playWithGuests(referee.do.bind(referee), EIGHT.slice(0, 3))
  await expect(start()).rejects.toThrow('Guests has 3 cards')
  await referee.do('card.save', { deckId, name: 'Di', facts: factsOf(3) })
  await referee.do('deck.change', { deckId, realPeople: false })
  await expect(start()).rejects.toThrow('marked as invented')
  await referee.do('deck.change', { deckId, realPeople: true })
  await start()
  expect(referee.people).toHaveLength(4)
})

test('until the reveal a device is sent one fact, and four names and portraits', async () => {
  const room = await party(EIGHT.slice(0, 2), { struck: [`/${GUEST_LABELS[0]}`] })
  const tablet = await tabletAt(room, 1)
  await room.start()
  await room.referee.play(ASK)
  const { fact, suspects } = room.referee.phase
  await room.guests[0].move({ type: 'answer', seat: 0, card: suspects[0] })

  for (const device of [room.screen, tablet, room.referee, ...room.guests]) {
    const sent = JSON.stringify((await device.caughtUp()).received)
    expect(new Set(sent.match(/Paper round \w+|Juggles \d+ plates/g))).toEqual(new Set([fact.text]))
    expect(sent).not.toMatch(/"(owner|question|struck|answers)":/)
    const faces = Object.values(device.faces ?? device.people).filter(({ name }) => name)
    expect(faces.map(({ name }) => name)).toEqual(suspects.toSorted().map((card) => EIGHT[card]))
  }
  const answer = { type: 'answer', seat: 0, card: suspects[1] }
  expect(await tablet.send('match.move', { ...tablet.target, move: answer })).toMatchObject(
    refused('on-their-phone'),
  )
  for (const move of [answer, REVEAL, ASK]) {
    expect((await room.guests[1].move(move)).code).toBe('not-your-move')
  }
})

test('an answer is sent to no other phone, and leaves the clock running', async () => {
  const room = await party(EIGHT.slice(0, 3))
  const [ann, bo, cy] = room.guests
  await room.start()
  await room.referee.play(ASK)
  const [card] = room.referee.phase.suspects
  await room.pass(15_000)
  const heard = (await cy.caughtUp()).received.length
  await Promise.all([ann, bo].map((phone, seat) => phone.move({ type: 'answer', seat, card })))
  expect((await cy.caughtUp()).received).toHaveLength(heard)
  expect(ann.match.view.own.answer).toBe(card)

  await room.pass(5000)
  expect(room.screen.match.view).toMatchObject({ answered: [0, 1], phase: { timeUp: true } })
  expect((await cy.move({ type: 'answer', seat: 2, card })).type).toBe('refusal')
  await room.pass(60_000)
  await room.referee.play({ type: 'answer', seat: 7, card })
  await room.restart()
  expect(room.referee.match.view.answered).toEqual([0, 1, 7])
})

test('the owner’s team is the owner', async () => {
  const room = await party()
  const { teams } = await startInTeams(room, GAME, {}, EIGHT)
  const seatOf = (name) => teams.findIndex((team) => team.includes(name))
  const cards = EIGHT.map((name) => ({ name, seat: seatOf(name), settled: true }))
  expect(room.referee.match.view.cards).toEqual(cards)
  await room.referee.play(ASK)
  const card = room.owner()
  await room.referee.play(...teams.map((_, seat) => ({ type: 'answer', seat, card })), REVEAL, END)
  const scorers = room.referee.phase.leaders.map(({ seat }) => seat)
  expect([...teams.keys()].filter((seat) => !scorers.includes(seat))).toEqual([cards[card].seat])
})

test('an erased card’s fact leaves the screen at once, and it is asked about no more', async () => {
  const room = await party([], { facts: 30 })
  const { referee, screen, deckId, cardIds } = room
  await room.start()
  await referee.play(ASK)
  const erased = room.owner()
  await referee.do('cards.erase', { deckId, cardId: cardIds[erased] })
  expect((await screen.caughtUp()).phase.fact).toBeNull()

  await referee.play({ type: 'skip' }, ASK)
  while (!referee.match.finished) {
    expect(referee.phase.suspects).not.toContain(erased)
    await referee.play(REVEAL, ASK)
  }
  expect(referee.match.view.played).toBe(14)
  expect(JSON.stringify(await matchFile({ room, referee }))).not.toMatch(/Paper|Juggles/)
})

test('a match plays on after its deck is edited and deleted', async () => {
  const room = await party()
  const { referee, deckId, cardIds } = room
  await room.start()
  await referee.play(ASK)
  const { phase } = referee
  await referee.do('card.save', {
    deckId,
    cardId: cardIds[room.owner()],
    name: 'X',
    facts: ['', ''],
  })
  await referee.do('deck.delete', { deckId })
  await room.restart()
  expect(room.referee.phase).toEqual(phase)
  await room.referee.play(REVEAL, ASK)
  expect(room.referee.phase.fact.text).toMatch(/Paper|Juggles/)
})

test('the table’s card and tonight’s results show five, and the standings no last place', async () => {
  const room = await party()
  const { referee, screen } = room
  await room.start()
  await referee.play(...EIGHT.map((_, card) => ({ type: 'identify', card, seat: null })))
  for (let fact = 1; fact <= 7; fact += 1) {
    await referee.play(ASK)
    const answers = [...Array(fact).keys()].map((seat) => ({ seat, card: room.owner() }))
    await referee.play(...answers.map((answer) => ({ type: 'answer', ...answer })), REVEAL)
  }
  await referee.play(END)
  await referee.do('table.look', { tableId: null })
  expect(referee.scores[0].names).toEqual(EIGHT.slice(0, 5))
  await expect.poll(() => screen.summary?.standings.length).toBe(8)
  const { results, standings } = screen.summary
  expect(results[0].sides.flatMap(({ names }) => names)).toEqual(EIGHT.slice(0, 5))
  expect(standings.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 6, 6, 6])
})

test('a latecomer plays from the next fact, as the owner of their card, until that is undone', async () => {
  const room = await party(['Hal'])
  const { referee, guests } = room
  await referee.do('match.start', { game: GAME, players: EIGHT.slice(0, 7) })
  const join = () =>
    referee.do('match.move', {
      ...referee.target,
      move: { type: 'join', card: 7 },
      newcomer: 'Hal',
    })
  await referee.play(ASK)
  await expect(join()).rejects.toThrow('Reveal this fact or skip it first')
  await referee.play(REVEAL, { type: 'show-scores' })
  await join()
  expect(referee.match.view.cards[7].seat).toBe(7)
  await referee.play(ASK)
  const answer = { type: 'answer', seat: 7, card: referee.phase.suspects[0] }
  expect((await guests[0].move(answer)).type).toBe('ack')

  await room.restart()
  expect(room.referee.match.view.answered).toEqual([7])
  await room.referee.undo()
  await room.referee.undo()
  expect(room.referee.match.view.cards[7].seat).toBeNull()
})

test('a latecomer’s card is their team’s', async () => {
  const room = await party()
  const { referee } = room
  await startInTeams(room, GAME, {}, [...EIGHT.slice(0, 7), 'Ida'])
  await referee.do('groups.join', { matchId: referee.match.id, name: 'Hal' })
  const seat = referee.match.lineup.teams.findIndex((team) => team.includes('Hal'))
  expect(referee.match.view.cards[7].seat).toBe(seat)
})

test('the icebreaker has it once the room has a deck, and keeps it once it has started', async () => {
  const { referee } = await openRoom()
  const slot = () => referee.order.slots[1]
  await referee.do('order.use', { templateId: 'icebreaker' })
  expect(slot().title).toBe('Secret Friend')
  const { deckId } = await playWithGuests(referee.do.bind(referee), EIGHT)
  expect(slot().title).toBe('Whose Is It?')
  await referee.do('settings.change', { settings: { deckId: null } })
  expect(slot().title).toBe('Secret Friend')
  await referee.do('guestCard.ask', { deckId })
  expect(slot().title).toBe('Whose Is It?')

  await referee.do('match.start', { game: GAME, players: EIGHT })
  await referee.do('order.start', { stepId: slot().id, as: 'match' })
  await referee.do('settings.change', { settings: { deckId: null } })
  expect(slot()).toMatchObject({ title: 'Whose Is It?', state: 'now' })
})
