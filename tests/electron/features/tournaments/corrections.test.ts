import { expect, test } from 'vitest'
import { everyRow } from '../../data-folder'
import { refusal, SINGLE, startCup, swiss } from '../../host/tournament/cup'

const QUARTER = 'Quarter-final 1'

/** Each plays the first quarter-final, and gives the command that later takes its win from Ann. */
const UPSETS = {
  async correcting(cup) {
    await cup.favourites(QUARTER)
    const sheet = cup.sheet({ Ann: 1, Hal: 2 })
    return ['result.correct', { ...(await cup.resultOf(QUARTER)), sheet }]
  },
  async voiding(cup) {
    await cup.favourites(QUARTER)
    return ['result.void', await cup.resultOf(QUARTER)]
  },
  async reversing(cup) {
    return ['change.reverse', { change: await cup.enter(QUARTER, { Ann: 2, Hal: 1 }) }]
  },
  async undoing(cup) {
    await cup.deal(QUARTER)
    await cup.finish('Ann')
    return ['match.undo', cup.referee.target]
  },
}

test.each(Object.keys(UPSETS))(
  '%s a quarter-final says first what it reopens, and reopens only that',
  async (upset) => {
    const cup = await startCup(8)
    const [type, fields] = await UPSETS[upset](cup)
    await cup.playOut()
    const [disk, shown] = [everyRow(cup.room.folder), cup.view]
    const later = ['Semi-final 1', 'Final'].map((title) => cup.heat(title).resultId)

    const answer = await cup.send(type, fields)
    expect(answer).toMatchObject(refusal('confirm'))
    expect(answer.message.split('\n').slice(1)).toEqual(['Semi-final 1: Ann, Di', 'Final: Ann, Bo'])
    expect(everyRow(cup.room.folder)).toEqual(disk)
    await cup.do('tournament.open')
    expect(cup.view).toEqual(shown)

    await cup.do(type, { ...fields, confirmed: ['confirm'] })
    await cup.room.restart()
    const open = cup.view.heats.filter(({ status }) => status !== 'done').map(({ title }) => title)
    expect(open).toEqual([...(upset === 'correcting' ? [] : [QUARTER]), 'Semi-final 1', 'Final'])
    expect((await cup.results()).map(({ id }) => id)).toEqual(expect.arrayContaining(later))
  },
)

test('a corrected score that keeps the winner asks nothing and reopens nothing', async () => {
  const cup = await startCup(8)
  await cup.playOut()
  const sheet = cup.sheet({ Ann: 50, Hal: 2 })
  await cup.do('result.correct', { ...(await cup.resultOf(QUARTER)), sheet })
  expect(cup.view.step).toBe('finished')
  expect(cup.heat(QUARTER).seats.map(({ score }) => score)).toContain(50)
})

test('reversing a correction brings back the heats that it reopened', async () => {
  const cup = await startCup(8)
  const [type, fields] = await UPSETS.correcting(cup)
  await cup.playOut()
  const { heats } = cup.view
  const { change } = await cup.do(type, { ...fields, confirmed: ['confirm'] })
  await cup.do('change.reverse', { change })
  expect(cup.view.heats).toEqual(heats)
})

test('in a Swiss the rounds already played stand', async () => {
  const cup = await startCup(4, { format: swiss(2) })
  await cup.playOut()
  const second = () => cup.view.heats.filter(({ round }) => round === 2)
  const [before, sheet] = [second(), cup.sheet({ Ann: 1, Cy: 2 })]
  await cup.do('result.correct', { ...(await cup.resultOf('Round 1, heat 1')), sheet })
  expect(second()).toEqual(before)
  expect(cup.view.standings[0]).toMatchObject({ entrant: 2, points: 2 })
})

test('a correction cannot leave a heat’s result without two of its entrants', async () => {
  const cup = await startCup(8)
  await cup.favourites(QUARTER)
  const fields = { ...(await cup.resultOf(QUARTER)), sheet: cup.sheet({ Ann: 1, Zed: 2 }) }
  expect(await cup.send('result.correct', fields)).toMatchObject(refusal('not-in-heat'))
})

test('a void result cannot come back beside the one that replaced it', async () => {
  const cup = await startCup(8)
  const { change } = await cup.do(...(await UPSETS.voiding(cup)))
  await cup.enter(QUARTER, { Ann: 1, Hal: 2 })
  expect(await cup.send('change.reverse', { change })).toMatchObject(refusal('heat-over'))
  expect(await cup.played()).toEqual({ Ann: 1, Hal: 1 })
})

test('History says which playing of a reopened heat counts, even once it is put away', async () => {
  const cup = await startCup(4)
  await cup.playOut()
  const sheet = cup.sheet({ Ann: 1, Di: 2 })
  const semi = await cup.resultOf('Semi-final 1')
  await cup.do('result.correct', { ...semi, sheet, confirmed: ['confirm'] })
  await cup.playOut()
  await cup.do('tournament.put-away')
  await cup.room.restart()
  const title = 'Spring Cup, Final'
  expect((await cup.results()).slice(0, 2).map(({ heat }) => heat)).toEqual([
    { title, counts: true, playings: 2 },
    { title, counts: false, playings: 2 },
  ])
})

test('a correction that the top cut no longer fits is asked about, and then stays on show', async () => {
  const cup = await startCup(4, { format: swiss(1, { size: 2, format: SINGLE }) })
  await cup.favourites(...cup.titlesOf('ready'))
  await cup.do('round.cut')
  const upset = { ...(await cup.resultOf('Round 1, heat 2')), sheet: cup.sheet({ Bo: 1, Di: 2 }) }
  expect(await cup.send('result.correct', upset)).toMatchObject({
    code: 'confirm-behind-cut',
    message: expect.stringContaining('Di would now go on, and Bo would not.'),
  })
  const { change } = await cup.do('result.correct', { ...upset, confirmed: ['confirm-behind-cut'] })
  expect(cup.seated('Final').sort()).toEqual(['Ann', 'Bo'])
  await cup.favourites('Final')
  expect(cup.view.cutMismatch).toEqual({ wouldGoOn: [3], wouldNot: [1] })
  await cup.do('change.reverse', { change })
  expect(cup.view.cutMismatch).toBeNull()
})
