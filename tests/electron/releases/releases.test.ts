import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { GAMES } from '@shared/games/registry'
import { restoreFolder } from '../../../electron/store/backups/recovery'
import { MIGRATIONS } from '../../../electron/store/migrations'
import { DAY } from '../backups'
import { connect, INTERRUPTING } from '../client'
import { databaseIn, rows, tempFolder } from '../data-folder'
import { rejoin } from '../host/phones/guests'
import { openRoom } from '../host/room'
import { Cup } from '../host/tournament/cup'
import { leagueFacts, matchFacts, rowCounts, venueFacts } from './facts'
import { keepRelease, keptVersions, readRelease, sha256 } from './kept'
import { makeRelease } from './make'
import { refereeFacts } from './refereeing'
import { shelfFacts } from './shelf'

/** Today's host, a month later, on the folder that `fill` fills. */
async function reopen(held, fill) {
  const room = await openRoom()
  return room.restart(async () => {
    room.world.setClockOn(held.madeAt + 30 * DAY - room.world.now())
    room.folder = tempFolder()
    await fill(room.folder)
  })
}

const upgraded = ({ database, held }) =>
  reopen(held, (folder) => writeFileSync(databaseIn(folder), database))

async function expectWhole(room, held) {
  expect(rows(room.folder, 'PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
  expect(rows(room.folder, 'PRAGMA foreign_key_check')).toEqual([])
  expect(await leagueFacts(room)).toEqual(held.league)
  expect(await venueFacts(room)).toMatchObject(held.venue)
  if (held.refereeing) expect(await refereeFacts(room)).toEqual(held.refereeing)
  if (held.shelf) expect(await shelfFacts(room)).toEqual(held.shelf)
  for (const { id, facts } of held.matches) expect(await matchFacts(room, id)).toEqual(facts)
}

async function expectToPlayOn(room, { matches, tournament }) {
  for (const { id, ending } of matches.filter(({ facts }) => !facts.finished)) {
    await room.referee.do('match.resume', { matchId: id, ...INTERRUPTING })
    expect(room.referee.match).toMatchObject({ canUndo: true, canRedo: true })
    await room.referee.play(...ending.moves)
    expect(await matchFacts(room, id)).toEqual(ending.facts)
  }
  expect(room.referee.openMatches).toEqual([])
  const cup = new Cup(room, tournament.id, tournament.setup)
  expect(await cup.playOut()).toEqual(tournament.placings)
}

/** A round's places are now its sittings' players, and a report's tables have other names. */
function asRenamed({ table_places, slips, reports, report_players, ...rows }) {
  return { ...rows, reports: slips, submissions: reports, submission_players: report_players }
}

describe.each(keptVersions())('schema %i', (version) => {
  const release = readRelease(version)
  const { held } = release

  test('its migrations have not been edited', () => {
    expect(MIGRATIONS.slice(0, version).map(sha256)).toEqual(held.migrations)
  })

  test('its database opens whole, and every open match and the tournament play to their ends', async () => {
    const room = await upgraded(release)
    expect(rowCounts(room.folder)).toMatchObject(version === 6 ? asRenamed(held.rows) : held.rows)
    await expectWhole(room, held)
    await expectToPlayOn(room, held)
  })

  test('its backup restores whole', async () => {
    const file = join(tempFolder(), 'backup.db')
    writeFileSync(file, release.backup)
    const room = await reopen(held, (folder) => restoreFolder(folder, file, held.madeAt))
    await expectWhole(room, held)
  })
})

test.each(keptVersions())(
  'the phones of schema %i are let in as their players, and its tablets at their tables',
  async (version) => {
    const release = readRelease(version)
    const room = await upgraded(release)
    await room.referee.do('phones.turn', { on: true })
    for (const [name, token] of Object.entries(release.held.tokens)) {
      expect((await rejoin(room, token)).you).toMatchObject({ status: 'admitted', name })
    }
    for (const [tableId, token] of Object.entries(release.held.tablets ?? {})) {
      const tablet = await connect(new URL(`#token=${token}`, room.running.refereeUrl).href)
      expect(tablet.table.id).toBe(Number(tableId))
    }
  },
)

test('the newest schema has a kept database: docs/development.md says how to add one', () => {
  expect(keptVersions()).toContain(MIGRATIONS.length)
})

test('a release is made with a finished and an open match of every game', async () => {
  const release = await makeRelease()
  const states = release.held.matches.map(({ facts }) => `${facts.game} ${facts.finished}`)
  expect(new Set(states)).toEqual(new Set(GAMES.flatMap(({ id }) => [`${id} true`, `${id} false`])))
  if (process.env.KEEP_RELEASE) await keepRelease(release)
})
