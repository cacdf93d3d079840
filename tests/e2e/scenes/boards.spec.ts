import { finishedSheet } from '@shared/score-sheets/reading'
import { audit } from '../audit'
import { inspect, inspectPages, LONG } from '../inspect'
import { hold, show, titleOf } from '../summary'
import { bigScreen, expect } from '../venue'
import { test } from './stage'

const EIGHT = [LONG, '<b>Eli</b>', '李小龙', 'فاطمة', 'Zoë 🦊', 'Amara', 'Ben', 'Chen']
const TEAMS = Array.from({ length: 30 }, (_, at) => `Les Quizérables of Wimbledon${at + 10}`)

/** `rounds` has each round's points by line, which are players' if `kind` is p, and teams' if t. */
const cells = (kind, rounds) =>
  rounds.flatMap((points, round) =>
    points.map((each, at) => ({
      type: 'cell',
      line: kind + at,
      slot: `${round}.0`,
      text: `${each}`,
    })),
  )

/** A sheet that is set up along with its cells shows at once. */
async function sheetOf(venue, subject, edits) {
  const { sheetId } = await venue.send('sheet.open', { subject })
  await venue.send('sheet.edit', { sheetId, edits })
  return sheetId
}

async function tableOf(venue, game, players, rounds) {
  await venue.send('sitting.open', { players, game: null })
  const { sitting } = (await venue.view('tables')).tables.findLast(({ sitting }) => sitting)
  const edits = [{ type: 'game', game }, ...cells('p', rounds)]
  await sheetOf(venue, { kind: 'sitting', sittingId: sitting.id }, edits)
}

test('running scores are legible for two players, for eight and for a quiz of thirty', async ({
  venue,
}) => {
  await venue.set({ venueName: 'The Meeple & Teapot' })
  await tableOf(
    venue,
    'Hearts',
    ['Otto', 'Greta'],
    [
      [78, 26],
      [25, 1],
    ],
  )
  await tableOf(venue, 'Skull King', EIGHT, [
    [120, 60, 60, -110, 20, 40, 0, 90],
    [-10, 70, 20],
  ])
  const sheetId = await sheetOf(venue, { kind: 'blank' }, [
    { type: 'game', game: 'Pub quiz' },
    ...TEAMS.map((name, at) => ({ type: 'team', key: `t${at}`, name })),
    ...cells('t', [TEAMS.map((_, at) => at), TEAMS.map((_, at) => (at % 7) + 0.5)]),
  ])
  const screen = await venue.openScreen()

  await show(venue, { kind: 'table', tableId: 1 })
  await expect(bigScreen(screen)).toContainText(/Game over\s*Playing to 100 · Lowest wins/)
  await inspect(screen, 'board-2', {})
  await audit(screen, 'board')
  await show(venue, { kind: 'sheet', sheetId })
  await expect(titleOf(screen)).toHaveText('Pub quiz')
  await inspectPages(screen, 'board-30', TEAMS)

  await venue.set({ theme: 'light' })
  const { sheet } = (await venue.view('scoreSheets')).find(({ id }) => id === sheetId)
  await venue.send('result.enter', { sheet: finishedSheet(sheet), sheetId })
  await expect(bigScreen(screen)).toContainText('Final result')
  await inspect(screen, 'board-30-final', { sizes: [screen.viewportSize()] })
  await hold(venue, 'scores')
  await expect(titleOf(screen)).toHaveText('Hearts')
  await screen.clock.fastForward(11_000)
  await expect(bigScreen(screen)).toContainText(/Table 2.*Round 2 of 10.*Places after round 1/s)
  await inspect(screen, 'board-8', {})
  await audit(screen, 'board-light')
})
