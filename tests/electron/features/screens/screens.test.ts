import { describe, expect, test } from 'vitest'
import { MIGRATIONS } from '../../../../electron/store/migrations'
import { openDatabase } from '../../../../electron/store/open-database'
import { MOST_SCREENS_OF_A_TOKEN } from '../../../../shared/protocol/screens'
import { connect, START_ROUND } from '../../client'
import { databaseIn, failEvery, tempFolder } from '../../data-folder'
import { openRoom } from '../../host/room'

const STANDINGS = { kind: 'scenes', scenes: ['standings'] }

const tv = ({ running }, key) => connect(`${running.screenUrl}&screen=${key}`)
const show = ({ referee }, screenId, showing) => referee.do('screen.show', { screenId, showing })

async function rowOf({ referee }, screenId) {
  return (await referee.caughtUp()).screens.find(({ id }) => id === screenId)
}

async function unplug(room, screen, screenId) {
  screen.socket.close()
  await expect
    .poll(async () => (await rowOf(room, screenId)).connected, { interval: 2 })
    .toBe(false)
}

describe('a screen', () => {
  test('is one of its own on a shared address, through a private event and a restart', async () => {
    const room = await openRoom()
    const bookmark = new URL(room.running.screenUrl).hash
    const [bar, door] = [await tv(room, 'bar'), await tv(room, 'door')]
    expect(await rowOf(room, 'door')).toMatchObject({ name: 'Screen 3', connected: true })
    await room.referee.do('screen.rename', { screenId: 'bar', name: 'Bar TV' })
    await room.referee.do('event.start', { name: 'A wedding' })
    await show(room, 'bar', STANDINGS)
    await room.referee.do('event.end')
    expect((await bar.caughtUp()).showing).toEqual(STANDINGS)
    expect((await door.caughtUp()).showing).toEqual({ kind: 'automatic' })

    await room.restart()
    expect(await rowOf(room, 'bar')).toMatchObject({ name: 'Bar TV', connected: false })
    const back = await connect(new URL(`${bookmark}&screen=bar`, room.running.screenUrl).href)
    expect(back.showing).toEqual(STANDINGS)
  })

  test('takes no other’s name, and once forgotten is hung up on', async () => {
    const room = await openRoom()
    const bar = await tv(room, 'bar')
    const rename = (name) => room.referee.send('screen.rename', { screenId: 'bar', name })
    expect((await rename('screen 1')).message).toBe('Another screen is called screen 1.')
    await room.referee.do('screen.forget', { screenId: 'bar' })
    expect(await bar.closed).toBe(4401)
    expect(await rowOf(room, 'bar')).toBeUndefined()
    expect((await rename('Bar TV')).code).toBe('no-such-screen')
  })

  test('is turned away once its token has made too many, and those that it has still come', async () => {
    const room = await openRoom()
    const { screens, screenUrl } = room.running
    const token = screenUrl.split('#token=')[1]
    for (let made = 1; made < MOST_SCREENS_OF_A_TOKEN; made += 1) {
      screens.change(screens.admit(token, `tv-${made}`), { showing: STANDINGS })
    }
    await expect(tv(room, 'one-more')).rejects.toThrow('4429')
    expect((await tv(room, 'tv-1')).showing).toEqual(STANDINGS)
  })

  test('that only ever turned up makes way for newer ones, and one that was named does not', async () => {
    const room = await openRoom()
    for (const key of ['named', 'a', 'b', 'c', 'd', 'e']) {
      await unplug(room, await tv(room, key), key)
      if (key === 'named') await room.referee.do('screen.rename', { screenId: key, name: 'Bar' })
    }
    expect(room.referee.screens.slice(1).map(({ id }) => id)).toEqual(['named', 'b', 'c', 'd', 'e'])
  })

  test('comes on when the disk is full, but is not changed unless that is saved', async () => {
    const room = await openRoom()
    failEvery(room.folder, 'INSERT ON settings')
    const bar = await tv(room, 'bar')
    const answer = await room.referee.send('screen.show', { screenId: 'bar', showing: STANDINGS })
    expect([answer.code, (await bar.caughtUp()).showing.kind]).toEqual(['not-saved', 'automatic'])
  })
})

describe('with tables', () => {
  test('an automatic screen shows the only match, and any other is sent only its own table', async () => {
    const room = await openRoom()
    const { referee, screen: automatic } = room
    const [bar, side] = [await tv(room, 'bar'), await tv(room, 'side')]
    await show(room, 'bar', STANDINGS)
    await show(room, 'side', { kind: 'table', tableId: 2 })
    const first = await referee.start()
    expect((await automatic.caughtUp()).match.id).toBe(first)
    expect((await side.caughtUp()).table).toMatchObject({ name: 'Table 2', sitting: null })

    const second = await referee.start({}, ['Ann', 'Bob'])
    expect((await automatic.caughtUp()).match).toBeNull()
    expect((await side.caughtUp()).match.id).toBe(second)
    expect(referee.screens.map(({ tableId }) => tableId)).toEqual([null, null, 2])
    expect(JSON.stringify([side.received, (await bar.caughtUp()).received])).not.toContain(first)
  })

  test('auto-deal runs whatever the other screens are told, and stops with the last that shows it', async () => {
    const room = await openRoom()
    const { referee } = room
    const [{ id: projector }] = referee.screens
    await tv(room, 'bar')
    await referee.do('settings.change', { settings: { playingToo: true } })
    await referee.start()
    await referee.play(START_ROUND, { type: 'hide-names' })
    await referee.do('table.look', { tableId: null })
    const table = room.running.host.tables.at(1)
    await show(room, 'bar', STANDINGS)
    await show(room, 'bar', { kind: 'blank' })
    expect([table.isAutoDealing, table.covered]).toEqual([true, false])
    await show(room, projector, STANDINGS)
    expect(table.isAutoDealing).toBe(false)
  })
})

describe('this computer’s displays', () => {
  const EPSON = { id: 7, label: 'Epson' }
  const DESK = { id: 8, label: 'Desk' }

  async function upgradedFrom(projector) {
    const room = await openRoom()
    return room.restart(async () => {
      room.folder = tempFolder()
      const older = await openDatabase(databaseIn(room.folder), MIGRATIONS.slice(0, 6))
      const preferences = JSON.stringify({ muted: true, projector })
      older.prepare(`INSERT INTO settings VALUES ('preferences', ?)`).run(preferences)
      older.close()
    })
  }

  test('each is a screen, which keeps its name and stays off under a new id', async () => {
    const room = await openRoom()
    const twins = [EPSON, { ...EPSON, id: 9 }]
    const [left, right] = twins.map((each) => room.running.displays.screenOf(each, twins))
    expect([left.name, right.name]).toEqual(['Epson', 'Epson 2'])
    await room.referee.do('screen.turn-off', { screenId: left.id })

    await room.restart()
    const replugged = [{ ...EPSON, id: 70 }, twins[1]]
    expect(replugged.map((each) => room.running.displays.screenOf(each, replugged))).toMatchObject([
      { id: left.id, display: { on: false } },
      { id: right.id, display: { on: true } },
    ])
    await show(room, left.id, STANDINGS)
    expect((await rowOf(room, left.id)).display).toBe('on')
  })

  test.each([
    ['auto', [true, true], undefined],
    ['off', [false, false], undefined],
    [EPSON, [true, false], EPSON],
  ])('the released setting %j lights those that it did', async (projector, lit, panelNotOn) => {
    const { running, referee } = await upgradedFrom(projector)
    const { displays } = running
    const screens = [EPSON, DESK].map((each) => displays.screenOf(each, [EPSON, DESK]))
    expect(screens.map(({ display }) => display.on)).toEqual(lit)
    expect(displays.habits.panelNotOn).toEqual(panelNotOn)
    expect(referee.screen.settings.muted).toBe(true)
    expect(referee.screen.settings).not.toHaveProperty('projector')

    await referee.do('screen.show', { screenId: screens[1].id, showing: STANDINGS })
    expect(displays.screenOf({ id: 1, label: 'New' }, []).display.on).toBe(true)
  })
})
