import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, ref } from 'vue'
import { keepInTheTab, kept } from '../../../renderer/link/kept'
import { sheetTyping } from '../../../renderer/link/sheet-typing'
import { Refusal } from '../../../shared/base/refusal'
import { PLAIN_FORM } from '../../../shared/score-sheets/form'
import { newSheet } from '../../../shared/score-sheets/live-sheet'

const USUAL = { ...kept }
const cell = (line, text) => ({ type: 'cell', line, slot: '0.0', text })
const LATECOMER = { type: 'player', key: 'p9', name: 'Zoe' }
const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms)
let disk

beforeEach(() => {
  vi.useFakeTimers()
  disk = new Map()
  vi.stubGlobal('window', { name: '' })
  vi.stubGlobal('localStorage', {
    getItem: (key) => disk.get(key) ?? null,
    setItem: (key, text) => disk.set(key, text),
    removeItem: (key) => disk.delete(key),
  })
})

afterEach(() => {
  vi.useRealTimers()
  Object.assign(kept, USUAL)
})

/** A page whose host answers only when it is told to. */
function openPage({ holder = 'ann', online = true } = {}) {
  const page = { online: ref(online), holder, asked: [], refusals: [] }
  const answers = []
  const scope = effectScope()
  const typing = scope.run(() =>
    sheetTyping({
      isOnline: () => page.online.value,
      holder: () => page.holder,
      send(sheetId, edit) {
        page.asked.push(edit)
        return new Promise((resolve, reject) => answers.push({ resolve, reject }))
      },
      onRefusal: ({ code }) => page.refusals.push(code),
    }),
  )
  return Object.assign(page, typing, {
    close: () => scope.stop(),
    async answer(code) {
      const { resolve, reject } = answers.shift()
      if (code) reject(new Refusal(code, 'No.'))
      else resolve(null)
      await pass()
    },
    async answerAll() {
      while (answers.length > 0) await page.answer()
    },
    async link(isUp) {
      page.online.value = isUp
      await pass()
    },
  })
}

async function typedWhileAway(...edits) {
  const page = openPage()
  await page.link(false)
  page.edit('a', ...edits)
  await pass()
  page.close()
}

test('edits show at once, go in order one at a time, and skip what was typed over', async () => {
  const page = openPage()
  for (const text of ['3', '34', '34+', '34+7']) page.edit('a', cell('p0', text))
  page.edit('a', cell('p1', '5'), cell('p0', '1'))
  const sheet = newSheet(['Ann', 'Bo'])
  expect(page.shown({ id: 'a', sheet }).cells).toEqual({ 'p0 0.0': '1', 'p1 0.0': '5' })
  expect(page.shown({ id: 'b', sheet })).toBe(sheet)
  expect([page.asked.length, page.unsent.value, page.heldUp.value]).toEqual([1, 4, false])

  const sent = page.sent()
  await pass()
  await page.answerAll()
  expect(page.asked.map(({ text }) => text)).toEqual(['3', '34+7', '5', '1'])
  expect([await sent, page.unsent.value]).toEqual([true, 0])
  expect([disk.size, window.name.includes('cell')]).toEqual([0, false])
})

test('a lost link holds edits up, keeps nobody waiting, and loses none', async () => {
  const page = openPage()
  page.edit('a', cell('p0', '1'))
  const sent = page.sent()
  await page.link(false)
  page.edit('a', cell('p1', '2'))
  expect([await sent, await page.sent(), page.heldUp.value]).toEqual([false, false, true])

  await page.link(true)
  await page.answerAll()
  expect(page.asked).toEqual([cell('p0', '1'), cell('p1', '2')])
  expect([page.heldUp.value, page.refusals, disk.size]).toEqual([false, [], 0])
})

test('all that was typed while the host was away outlasts a reload, and is sent once', async () => {
  const edits = [{ type: 'form', form: PLAIN_FORM }, LATECOMER, cell('p9', '80')]
  await typedWhileAway(...edits)
  const page = openPage({ online: false })
  await page.link(true)
  await page.answerAll()
  expect(page.asked).toEqual(edits)
  expect(openPage().asked).toEqual([])
})

test('figures outlast the tab too, and no name reaches the disk', async () => {
  await typedWhileAway(LATECOMER, cell('p0', '80'))
  expect([...disk.values()].join()).not.toContain('Zoe')
  window.name = ''
  expect(openPage().asked).toEqual([cell('p0', '80')])
})

test('a private event leaves nothing on the disk, and nothing for the next event', async () => {
  keepInTheTab('party')
  await typedWhileAway(LATECOMER)
  expect(disk.size).toBe(0)
  expect(openPage().asked).toEqual([LATECOMER])
  keepInTheTab('wedding')
  expect(openPage().asked).toEqual([])
})

test('a browser that blocks storage still sends what it has', async () => {
  vi.stubGlobal('localStorage', undefined)
  const page = openPage()
  await page.link(false)
  page.edit('a', cell('p0', '1'))
  await pass()
  await page.link(true)
  expect(page.asked).toEqual([cell('p0', '1')])
})

test('a refused edit is told and dropped, stops a save, and holds up no other', async () => {
  const page = openPage()
  page.edit('a', cell('p0', '1'), cell('p1', '2'))
  const sent = page.sent()
  await page.answer('stale')
  await page.answerAll()
  expect([await sent, page.refusals, page.asked.length]).toEqual([false, ['stale'], 2])
  expect(await page.sent()).toBe(true)
})

test('a sheet that has closed refuses once, and takes only its own edits with it', async () => {
  const page = openPage()
  page.edit('a', cell('p0', '1'), cell('p1', '2'))
  page.edit('b', cell('p0', '3'))
  await page.answer('no-such-sheet')
  expect(page.refusals).toEqual(['no-such-sheet'])
  expect(page.asked.map(({ text }) => text)).toEqual(['1', '3'])
})

test('a host that cannot write is said so once, and tried until it can', async () => {
  const page = openPage()
  for (const line of ['p0', 'p1', 'p2']) {
    page.edit('a', cell(line, '1'))
    await page.answer('not-saved')
  }
  expect([page.refusals, page.heldUp.value, disk.size]).toEqual([['not-saved'], true, 1])
  expect(vi.getTimerCount()).toBe(1)

  await pass(2000)
  await page.answerAll()
  expect(page.asked.slice(3).map(({ line }) => line)).toEqual(['p0', 'p1', 'p2'])
  expect([page.heldUp.value, disk.size, vi.getTimerCount()]).toEqual([false, 0, 0])
})

test('a phone that changes holder sends nothing of the last one’s', async () => {
  const page = openPage()
  page.edit('a', cell('p0', '1'), cell('p1', '2'))
  await page.link(false)
  page.holder = 'bo'
  await page.link(true)
  page.edit('b', cell('p0', '3'))
  await page.answer('no-place')
  await page.answerAll()
  expect(page.asked.map(({ text }) => text)).toEqual(['1', '3'])
  expect([page.refusals, disk.size]).toEqual([[], 0])

  await typedWhileAway(cell('p0', '4'))
  expect(openPage({ holder: 'cy' }).asked).toEqual([])
})
