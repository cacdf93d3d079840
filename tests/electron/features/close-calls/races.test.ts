import { expect, onTestFinished, test, vi } from 'vitest'
import { threeThree } from '@shared/games/three-three/game'
import { WINDOW_MS } from '../../../../electron/features/close-calls/races'
import { failEvery } from '../../data-folder'
import { join, rejoin } from '../../host/phones/guests'
import { roomAtBuzzer, tapOf } from '../../host/phones/links'

const phaseOf = ({ screen }) => screen.match.view.table.phase
const buzz = (phone, id) => phone.send('tap', tapOf(phone), id)

function pretend(rule, answer) {
  const spy = vi.spyOn(threeThree, rule).mockImplementation(answer)
  onTestFinished(() => spy.mockRestore())
}

test('taps are held for a moment, and then saved as one move', async () => {
  const room = await roomAtBuzzer()
  const [ann, ben] = room.guests
  await buzz(ben)
  await room.pass(WINDOW_MS - 1)
  await buzz(ann)
  expect(room.screen.match.revision).toBe(0)
  await room.pass(1)
  await room.restart()
  expect(room.screen.match.revision).toBe(1)
  expect(phaseOf(room)).toMatchObject({ asker: 1, taps: [{ seat: 1 }, { seat: 0 }] })
})

test("a seat's first tap is its only one", async () => {
  pretend('mayTap', () => true)
  const room = await roomAtBuzzer()
  const [ann] = room.guests
  await buzz(ann)
  await room.pass(50)
  expect(await buzz(ann)).toMatchObject({ type: 'ack' })
  expect(await ann.send('tap', { ...tapOf(ann), choice: 1 })).toMatchObject({
    code: 'already-tapped',
  })
  await room.pass(WINDOW_MS)
  expect(phaseOf(room).taps).toMatchObject([{ seat: 0, ms: 0, choice: null }])
})

test('a tap that is sent again after its race is acknowledged, and starts no other', async () => {
  const room = await roomAtBuzzer()
  const [ann] = room.guests
  const fields = tapOf(ann)
  await ann.do('tap', fields, 'once')
  await room.pass(WINDOW_MS)
  await room.referee.undo()
  await (await rejoin(room, ann.token)).do('tap', fields, 'once')
  await room.pass(WINDOW_MS)
  expect(phaseOf(room).kind).toBe('open')
})

test('a race is dropped when the prompt changes, and a tap at the old one is refused', async () => {
  const room = await roomAtBuzzer()
  const [ann, ben, cy] = room.guests
  const late = tapOf(ben)
  await buzz(ann)
  await room.pass(100)
  await room.referee.play({ type: 'reshuffle' })
  expect(await ben.send('tap', late)).toMatchObject({ code: 'stale' })
  await buzz(await cy.caughtUp())
  await room.pass(WINDOW_MS - 1)
  expect(phaseOf(room).kind).toBe('open')
  await room.pass(1)
  expect(phaseOf(room).taps).toMatchObject([{ seat: 2 }])
})

test('the referee who picks a shouter while taps are held has the last word', async () => {
  const room = await roomAtBuzzer()
  await buzz(room.guests[0])
  await room.referee.play({ type: 'ask', seat: 2 })
  await room.pass(WINDOW_MS)
  expect(phaseOf(room).asker).toBe(2)
  expect(room.referee.received.filter(({ type }) => type === 'refusal')).toEqual([])
})

test('no timer moves the game on while taps are held', async () => {
  const reshuffle = { move: { type: 'reshuffle' }, wait: 1000 }
  pretend('timer', ({ play }) => (play.phase.kind === 'open' ? reshuffle : null))
  const room = await roomAtBuzzer()
  await room.pass(990)
  await buzz(room.guests[0])
  await room.referee.do('table.freeze', { frozen: true })
  await room.referee.do('table.freeze', { frozen: false })
  await room.pass(WINDOW_MS)
  expect([room.screen.match.revision, phaseOf(room).asker]).toEqual([1, 0])

  await room.referee.play({ type: 'reject' })
  await room.pass(1000)
  expect(room.screen.match.happened).toEqual([{ type: 'reshuffled' }])
})

test.each([
  ['table.cover', { cover: { kind: 'blank' } }, { cover: null }],
  ['table.spotlight', { question: { show: 'card', card: 0 } }, { question: null }],
])('no tap counts while %s hides the cards, and the phone is told', async (type, hide, show) => {
  const room = await roomAtBuzzer({ order: [0] })
  const [ann] = room.guests
  await room.referee.do(type, hide)
  expect(await buzz(ann)).toMatchObject({ code: 'covered' })
  expect(ann.match.covered).toBe(true)
  await room.referee.do(type, show)
  expect(await buzz(ann)).toMatchObject({ type: 'ack' })
})

test('a race that cannot be saved is reported to the panel, and can be run again', async () => {
  const room = await roomAtBuzzer()
  const mend = failEvery(room.folder, 'INSERT ON moves')
  await buzz(room.guests[0])
  await room.pass(WINDOW_MS)
  const refusals = room.referee.received.filter(({ type }) => type === 'refusal')
  expect(refusals).toMatchObject([{ code: 'not-saved', id: null }])

  mend()
  await buzz(room.guests[0])
  await room.pass(WINDOW_MS)
  expect(phaseOf(room).asker).toBe(0)
})

test('only a seat that the rules allow may tap', async () => {
  const room = await roomAtBuzzer({ invalidSitsOut: true })
  await room.referee.play({ type: 'ask', seat: 0 }, { type: 'reject' })
  expect(await buzz(await room.guests[0].caughtUp())).toMatchObject({ code: 'not-your-move' })
  expect(await buzz(await join(room, 'Onlooker'))).toMatchObject({ code: 'no-seat' })
})

test('a phone can neither ask outright nor, whatever the game allows, send a race', async () => {
  const [ann] = (await roomAtBuzzer()).guests
  expect(await ann.move({ type: 'ask', seat: 0 })).toMatchObject({ code: 'not-your-move' })
  pretend('mayMove', () => true)
  const taps = [{ seat: 0, ms: 0, errorMs: 0, choice: null }]
  expect(await ann.move({ type: 'race', taps })).toMatchObject({ code: 'not-your-move' })
})

test('the asker may type while the referee marks the cards', async () => {
  const room = await roomAtBuzzer({ order: [0] })
  await room.referee.play({ type: 'ask', seat: 0 })
  const ann = await room.guests[0].caughtUp()
  const { prompt } = ann.match
  await room.referee.play({ type: 'mark', card: 0, yes: true })
  await ann.do('move', { prompt, move: { type: 'word-question', text: 'Over 40?' } })
  expect(ann.match.view.table.phase).toMatchObject({ text: 'Over 40?', yes: [0] })
})
