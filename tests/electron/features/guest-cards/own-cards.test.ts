import { expect, test } from 'vitest'
import { PLAYERS } from '../../client'
import { rows } from '../../data-folder'
import { jpegOf, quartered } from '../../files/photos/pictures'
import { callRoute, fetchPhoto } from '../../host/photos'
import { join, rejoin } from '../../host/phones/guests'
import { askingRoom, cardsOn, LABELS, PHOTO } from '../../host/phones/own-cards'

test('a waiting card outlasts a restart, and is in no deck or match, nor on another phone', async () => {
  const room = await askingRoom()
  const [quentina, bo] = room.guests
  expect(await room.post(quentina, { photo: PHOTO })).toMatchObject({ status: 200 })
  expect(await cardsOn(quentina)).toMatchObject([{ status: 'waiting', inDeck: false }])
  await room.referee.do('match.start', {
    game: 'three-three',
    players: PLAYERS,
    deckId: room.deckId,
  })

  expect(await room.cards()).toEqual([])
  expect(await cardsOn(bo)).toEqual([])
  const told = [bo.received, (await room.screen.caughtUp()).received, room.referee.people]
  expect(JSON.stringify(told)).not.toMatch(/Axolotl|photo-/)
  await room.restart()
  const [waiting] = room.guestCards().waiting
  expect(waiting).toMatchObject({ from: 'Quentina', facts: ['Beekeeper', 'Axolotl'] })
  room.running.host.store.photos.sweep(Number.MAX_SAFE_INTEGER)
  expect((await fetchPhoto(room.running, waiting.portrait)).status).toBe(200)
})

test('an approved card goes into the deck as the referee edited it, and the guest sees that', async () => {
  const room = await askingRoom()
  await room.post(room.guests[0], { photo: PHOTO })
  await room.decide('approve', { edited: { labels: LABELS, name: 'Q', facts: ['Beekeeper', ''] } })
  const [card] = await room.cards()
  expect(card).toMatchObject({ name: 'Q', portrait: expect.stringMatching(/^photo-/) })
  const person = { name: 'Q', facts: [{ label: 'Job', text: 'Beekeeper' }] }
  expect(await cardsOn(room.guests[0])).toMatchObject([{ status: 'approved', person }])
  expect(room.guestCards().waiting).toEqual([])
})

test('a changed card waits again, and the guest still has only one', async () => {
  const room = await askingRoom()
  const [quentina] = room.guests
  await room.post(quentina, { photo: PHOTO })
  await room.decide('approve')
  const [before] = await room.cards()

  await room.post(quentina, { facts: ['Rude', ''], photo: PHOTO })
  const [{ portrait: declined }] = room.guestCards().waiting
  await room.decide('decline')
  expect(await room.cards()).toEqual([before])
  expect(await cardsOn(quentina)).toMatchObject([{ status: 'declined', inDeck: true }])
  expect((await fetchPhoto(room.running, declined)).status).toBe(404)

  await room.post(quentina, { facts: ['Potter', ''], portrait: before.portrait })
  expect(await room.cards()).toEqual([before])
  await room.decide('approve')
  expect(await room.cards()).toEqual([{ ...before, facts: ['Potter', ''] }])
})

test('a card that changes while the referee looks at it is not approved unseen', async () => {
  const room = await askingRoom()
  await room.post(room.guests[0])
  const [{ sending }] = room.guestCards().waiting
  await room.post(room.guests[0], { facts: ['Rude', ''] })
  await expect(room.decide('approve', { sending })).rejects.toThrow('just changed')
  expect(room.guestCards().waiting).toHaveLength(1)
})

test('waiting facts follow their labels, and a card under the old labels is refused', async () => {
  const room = await askingRoom()
  await room.post(room.guests[0])
  const labels = [
    { label: 'Animal', from: 'Pet' },
    { label: 'Job', from: null },
  ]
  await room.referee.do('deck.change', { deckId: room.deckId, labels })
  expect((await room.post(room.guests[1])).text).toMatch('changed the questions')
  await room.decide('approve')
  expect(await room.cards()).toMatchObject([{ facts: ['Axolotl', ''] }])
})

test('a phone can neither withdraw another’s card nor take its photo', async () => {
  const room = await askingRoom()
  const [quentina, bo] = room.guests
  await room.post(quentina, { photo: PHOTO })
  const [{ id: cardId, portrait }] = room.guestCards().waiting
  expect(await bo.send('withdrawCard', { cardId })).toMatchObject({ code: 'no-such-card' })
  expect(await room.post(bo, { portrait })).toMatchObject({ status: 404 })
  expect(room.guestCards().waiting).toMatchObject([{ id: cardId }])
})

test('only a phone that has been let in can send a card, and only while one is asked for', async () => {
  const room = await askingRoom()
  await room.referee.do('phones.admission', { mode: 'ask' })
  for (const stranger of [{ token: '' }, await join(room, 'Dee')]) {
    expect(await room.post(stranger)).toMatchObject({ status: 401 })
  }
  expect((await callRoute(room.running, '/api/own-card', '{}')).status).toBe(401)
  await room.referee.do('guestCard.ask', { deckId: null })
  expect((await room.post(room.guests[0])).text).toMatch('no longer asking')
  expect((await room.guests[0].caughtUp()).ownCards).toBe(null)
})

test('a bad card or photo is refused and nothing is kept, and so is a seventh in a row', async () => {
  const room = await askingRoom()
  const [quentina, bo] = room.guests
  const wide = (await jpegOf(quartered(2100, 1000))).toString('base64')
  const refusals = [
    [{ name: ' ', photo: PHOTO }, 'cannot be empty'],
    [{ facts: ['x'.repeat(61), ''] }, 'at most 60'],
    [{ facts: ['One'] }, 'changed the questions'],
    [{ photo: btoa('Not a picture') }, 'not a picture'],
    [{ photo: wide }, '2100 by 1000'],
    [{ photo: 'A'.repeat(1_000_000) }, 'larger than 1 MB'],
    [{}, 'Try again in a minute'],
  ]
  for (const [fields, why] of refusals)
    expect((await room.post(quentina, fields)).text).toMatch(why)
  expect(rows(room.folder, 'SELECT id FROM photos UNION SELECT id FROM guest_cards')).toEqual([])
  expect(await room.post(bo)).toMatchObject({ status: 200 })
  await room.pass(60_000)
  expect(await room.post(quentina)).toMatchObject({ status: 200 })
})

test('two players who are merged can withdraw both of their cards', async () => {
  const room = await askingRoom()
  const { referee, guests } = room
  for (const guest of guests.slice(0, 2)) {
    await room.post(guest)
    await room.decide('approve')
  }
  await referee.do('player.merge', {
    playerId: referee.idOf('Quentina'),
    intoId: referee.idOf('Bo'),
  })
  const phone = await rejoin(room, guests[1].token)
  for (const { id } of await cardsOn(phone)) await phone.do('withdrawCard', { cardId: id })
  expect(await room.cards()).toEqual([])
})

test('deleting the deck turns down what was waiting, and stops the asking', async () => {
  const room = await askingRoom()
  await room.post(room.guests[0])
  await room.referee.do('deck.delete', { deckId: room.deckId })
  expect(room.guestCards()).toMatchObject({ askingFor: null, waiting: [] })
  expect(rows(room.folder, 'SELECT facts FROM guest_cards')).toEqual([{ facts: null }])
})
