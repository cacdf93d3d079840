import { holdTournament } from '../../e2e/tournament-screen'
import { goTo } from '../../pages'
import { expect, FOUR, test, typeLines } from '../venue'

const button = (within, name) => within.getByRole('button', { name, exact: true })
const field = (panel, name) => panel.getByRole('dialog').getByLabel(name, { exact: true })
const totals = (panel) => panel.getByRole('dialog').locator('.total')
const results = async (venue) => (await venue.send('result.page')).results

async function openHistory(venue) {
  for (const name of FOUR) await venue.send('player.add', { name })
  const panel = await venue.openPanel()
  await goTo(panel, 'History')
  return panel
}

async function openSheet(panel) {
  await panel.keyboard.press('s')
  await expect(field(panel, 'Game')).toBeFocused()
}

test('a result is typed in, corrected and voided, and each change is reversed', async ({
  venue,
}) => {
  const panel = await openHistory(venue)
  const [sheet, card] = [panel.getByRole('dialog'), panel.getByRole('article')]
  await openSheet(panel)
  await typeLines(panel, ['Golf', 'amara', 'Bea', 'chen', '', '-7,5', 'ten'])
  await expect(sheet.getByRole('row').filter({ hasText: 'new' }).getByRole('combobox')).toHaveValue(
    'Bea',
  )
  await typeLines(panel, ['3'])
  await expect(sheet.getByRole('alert')).toContainText('“ten” is not a number')
  await expect(sheet.locator('.place')).toHaveText(['2nd', '', '1st'])
  await typeLines(panel, ['10'])
  await panel.keyboard.press('Enter')
  await panel.keyboard.press('Enter')
  await expect(panel.getByRole('status').filter({ hasText: 'Undo' })).toContainText(
    'Saved: Golf, won by Bea.',
  )
  await expect(card.getByRole('listitem')).toHaveText([
    '1st Bea 10',
    '2nd Chen 3',
    '3rd Amara −7.5',
  ])

  await button(card, 'Correct').click()
  await panel.keyboard.press('Escape')
  expect(await venue.view('scoreSheets')).toEqual([])
  await button(card, 'Correct').click()
  await field(panel, 'Reason').fill('Fewest strokes')
  await sheet.getByLabel('Decided by').selectOption('lowest')
  await sheet.getByLabel(/^Date/).fill('2199-01-01')
  await panel.keyboard.press('Control+Enter')
  await expect(sheet.getByRole('alert')).toContainText('has not come yet')
  await sheet.getByLabel(/^Date/).fill('2020-02-07')
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('heading', { name: /7 February 2020/ })).toBeVisible()
  await expect(card).toContainText('1st Amara')

  await button(card, 'Void').click()
  await expect(card).toHaveCount(0)
  await panel.getByRole('button', { name: 'Undo' }).click()
  await expect(card).toHaveCount(1)

  await openSheet(panel)
  await expect(sheet.getByLabel('Decided by')).toHaveValue('highest')
  await field(panel, 'Game').fill('go')
  await expect(sheet.getByRole('option', { name: 'Golf' })).toBeVisible()
  await panel.keyboard.press('ArrowDown')
  await panel.keyboard.press('Enter')
  await expect(sheet.getByLabel('Decided by')).toHaveValue('lowest')
  await panel.keyboard.press('Escape')
  expect(await venue.view('scoreSheets')).toEqual([])

  await panel.keyboard.press('p')
  await expect(field(panel, 'Player')).toBeFocused()
  await typeLines(panel, ['di', '-2', 'Late'])
  await button(panel, 'Changes').click()
  const changes = panel.getByRole('list', { name: 'Changes' }).getByRole('listitem')
  await expect(changes).toContainText([
    /Gave Dita a penalty of 2 points.*Late/,
    'Brought back Golf of 7 Feb 2020.',
    'Voided Golf',
    /Corrected Golf.*Was.*1st Bea 10.*Became.*1st Amara −7.5.*Fewest strokes/,
    'Entered Golf',
  ])
  await button(changes.nth(3), 'Reverse').click()
  await expect(changes.first()).toContainText(/Reversed a change to Golf.*Became.*1st Bea 10/)
})

test('a game in progress outlasts a reload and an undo, and forgets an erased player', async ({
  venue,
}) => {
  const panel = await openHistory(venue)
  const sheet = panel.getByRole('dialog')
  await openSheet(panel)
  await typeLines(panel, ['Hearts', 'Amara', 'Ben', 'Newcomer', '', '1', '2', '3', '10'])
  await button(sheet, 'Remove Amara').click()
  await button(sheet, 'Put back Amara').click()
  await panel.reload()

  await venue.send('player.add', { name: 'Newcomer' })
  const { id: playerId } = (await venue.view('players')).find(({ name }) => name === 'Newcomer')
  await venue.send('player.erase', { playerId })
  await goTo(panel, 'History')
  await expect(panel.getByRole('main')).toContainText('Hearts with Amara and Ben · 2 rounds')
  await button(panel, 'Carry on').click()
  await expect(field(panel, 'Player 3')).toBeFocused()
  await typeLines(panel, ['Chen', '20', '5'])
  await expect(sheet.locator('.total')).toHaveText(['11', '22', '8'])
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('status').filter({ hasText: 'Undo' })).toContainText('won by Chen')

  await panel.keyboard.press('z')
  await button(panel, 'Carry on').click()
  await sheet.getByLabel('Decided by').selectOption('places')
  for (const name of ['Chen', 'Next one ties', 'Amara', 'Ben']) await button(sheet, name).click()
  await expect(sheet.locator('.place')).toHaveText(['1st', '3rd', '1st'])
  await button(sheet, 'Discard').click()
  await button(sheet, 'Really discard?').click()
  await expect(sheet).toBeHidden()
  expect(await venue.view('scoreSheets')).toEqual([])
})

/** The panel on Tonight, with Amara and Ben at Table 1. */
async function atTable(venue, game) {
  await venue.send('sitting.open', { game, players: ['Amara', 'Ben'] })
  return venue.openPanel()
}

async function typeElsewhere(venue, line, slot, text) {
  const [{ id: sheetId }] = await venue.view('scoreSheets')
  await venue.send('sheet.edit', { sheetId, edits: [{ type: 'cell', line, slot, text }] })
}

test('categories take sums and other people’s entries, a tie is broken, and History keeps it all', async ({
  venue,
}) => {
  const panel = await atTable(venue, 'Wingspan')
  const dialog = panel.getByRole('dialog')
  const answer = panel.network.slow()
  await panel.keyboard.press('1')
  await typeLines(panel, ['30+4', '20'])
  await panel.keyboard.insertText('5+')
  answer()
  await expect(field(panel, 'Birds for Amara')).toHaveValue('34')

  await typeElsewhere(venue, 'p1', '0.3', '22')
  await typeElsewhere(venue, 'p0', '0.1', '99')
  await panel.keyboard.insertText('3')
  await expect(field(panel, 'Bonus cards for Amara')).toHaveValue('5+3')
  await expect(totals(panel)).toHaveText(['42', '42'])
  await button(dialog, 'Totals only').click()
  await expect(field(panel, 'Score for Ben')).toHaveValue('42')
  await button(dialog, 'The game’s sheet').click()
  await expect(field(panel, 'Eggs for Ben')).toHaveValue('22')

  await panel.keyboard.press('Control+Enter')
  await expect(dialog.getByRole('alert')).toContainText('tie-break for Amara and Ben')
  await typeLines(panel, ['1', '2'])
  await expect(panel.getByRole('article')).toContainText('Won by Ben')

  await goTo(panel, 'History')
  await button(panel, 'Details').click()
  await expect(panel.getByRole('row')).toHaveText([
    /Birds.*Eggs.*Unused food most wins a tie/,
    '1stBen20––22––242',
    '2ndAmara348––––142',
  ])
  await button(panel, 'Correct').click()
  await field(panel, 'Eggs for Ben').fill('23')
  await panel.keyboard.press('Escape')
  await button(panel, 'Correct').click()
  await panel.keyboard.press('Control+Enter')
  await button(panel, 'Changes').click()
  await expect(panel.getByRole('list', { name: 'Changes' })).toContainText(
    /Was.*Ben 42 \(Eggs 22, Unused food 2\).*Became.*Ben 43 \(Eggs 23\)/,
  )
})

test('a sheet is given an end, outlasts a lost link, plays on, and says who else closed it', async ({
  venue,
}) => {
  const panel = await atTable(venue, 'Pontoon')
  const dialog = panel.getByRole('dialog')
  await panel.keyboard.press('1')
  await button(dialog, 'Change the sheet').click()
  await dialog.getByLabel('Score each round').check()
  await dialog.getByLabel('Ends when a total reaches').fill('21')
  await button(dialog, 'Use for every game of Pontoon').click()
  const [pontoon] = (await venue.send('library.list')).games.filter(
    (one) => one.title === 'Pontoon',
  )
  expect(pontoon.form).toMatchObject({ byRounds: true, target: 21 })

  panel.network.setSignal('down')
  await venue.settle()
  await typeLines(panel, ['10', '9', '11', '2'])
  await expect(dialog).toContainText(/The game has ended. Amara wins.*Not stored yet: 4 changes/)
  await expect(panel.getByText('Reconnecting')).toContainText('figures are not stored yet')
  await panel.keyboard.press('Control+Enter')
  await expect(dialog.getByRole('alert')).toContainText('not stored')
  panel.network.setSignal('up')
  await expect(panel.getByText('Reconnecting')).toBeHidden()
  await button(dialog, 'Play another round').click()
  await typeLines(panel, ['-5', '1'])
  await panel.keyboard.press('Escape')
  await typeElsewhere(venue, 'p1', '2.0', '4')
  await expect(panel.getByRole('article')).toContainText(/round 3.*Amara 16.*Ben 15/)

  await panel.keyboard.press('1')
  const [{ id: sheetId }] = await venue.view('scoreSheets')
  await venue.send('sheet.hand-in', { sheetId })
  await expect(dialog.getByRole('alert')).toContainText('has just handed this sheet in')
  await dialog.getByRole('button', { name: 'See result' }).click()
  await expect(dialog).toContainText(/1st Amara 16.*Confirm/)
})

test('a quiz’s teams are typed and pasted, and it waits on Tonight between rounds', async ({
  venue,
}) => {
  const panel = await atTable(venue, 'Azul')
  const dialog = panel.getByRole('dialog')
  const paste = (names) =>
    field(panel, 'Add a team by name').evaluate((input) => {
      const event = new panel.window.Event('paste', { bubbles: true, cancelable: true })
      input.dispatchEvent(
        Object.assign(event, { clipboardData: { getData: () => names.join('\r\n') } }),
      )
    })
  await panel.keyboard.press('k')
  await typeLines(panel, ['pub quiz', 'Owls'])
  await paste(Array.from({ length: 30 }, (_, index) => `Table ${index}`))
  await expect(dialog.getByRole('alert')).toContainText('at most 30 teams')
  await paste(['Foxes', '', ' Hares '])
  await typeLines(panel, ['', '7', '9', '8'])
  await panel.keyboard.press('Escape')

  await expect(panel.getByRole('main').getByRole('button', { name: /^Pub quiz/ })).toBeVisible()
  await button(panel, 'End the evening').click()
  await dialog.getByRole('button', { name: /^Pub quiz/ }).click()
  await typeLines(panel, ['10', '2', '1'])
  await expect(totals(panel)).toHaveText(['17', '11', '9'])
  await panel.keyboard.press('Control+Enter')
  await expect(panel.getByRole('status').filter({ hasText: 'Undo' })).toContainText('won by Owls')
  expect(await venue.view('players')).toHaveLength(2)
})

test('the release’s unsaved pads become sheets once, and are saved under their own evening', async ({
  venue,
}) => {
  const panel = await openHistory(venue)
  const [amara] = await venue.view('players')
  const figures = (...rounds) => ({ rounds, score: '', place: '' })
  const pad = { game: 'Wingspan', winner: 'lowest', groupOutcome: null, byRounds: true, date: '' }
  const players = [
    { name: '', team: 1, figures: figures('3', '', '1,5') },
    { name: 'Barnaby', team: 0, figures: figures('7') },
  ]
  const { localStorage } = panel.window
  for (const sides of ['ranked', 'teams']) {
    const draft = {
      ...{ id: sides, table: null, corrects: null, evening: '2020-02-07' },
      playerIds: [amara.id, null],
      pad: { ...pad, sides, players, teams: [figures('2'), figures('40')] },
    }
    localStorage.setItem(`score-pad:${sides}`, JSON.stringify(draft))
  }
  localStorage.setItem('score-pad:torn', '{"id":')
  await panel.reload()
  await panel.reload()
  expect(JSON.stringify({ ...panel.window.localStorage })).not.toContain('score-pad')

  await goTo(panel, 'History')
  await expect(button(panel, 'Carry on')).toHaveCount(2)
  for (const expected of [
    ['4.5', '7'],
    ['2', '40'],
  ]) {
    await button(panel, 'Carry on').first().click()
    await expect(totals(panel)).toHaveText(expected)
    await panel.keyboard.press('Control+Enter')
  }
  const winners = (await results(venue)).map(({ date, sides }) => [
    date,
    sides.find(({ place }) => place === 1).players[0].who.name,
  ])
  expect(winners).toEqual([
    ['2020-02-07', 'Barnaby'],
    ['2020-02-07', 'Amara'],
  ])
})

test('a released pad that was for a heat, or was a correction, still is', async ({ venue }) => {
  const format = { kind: 'swiss', tableSize: 2, rounds: 2, cut: null }
  const cup = await holdTournament(venue, format, FOUR)
  await cup.send('round.start')
  await cup.play(1)
  const [{ id: resultId, version, date: evening }] = await results(venue)
  const { id: tournamentId, heats } = await venue.view('tournament')
  const heat = { tournamentId, heat: heats.find(({ status }) => status === 'ready').id }
  const figures = { rounds: [], score: '12', place: '' }
  const pad = {
    ...{ game: 'Azul', sides: 'ranked', winner: 'highest', groupOutcome: null, byRounds: false },
    ...{ players: [{ name: 'Stand-in', team: 0, figures }], teams: [figures, figures], date: '' },
  }
  const panel = await venue.openPanel()
  for (const draft of [
    { id: resultId, corrects: version },
    { id: 'heat', corrects: null, heat },
  ]) {
    const text = JSON.stringify({ ...draft, evening, playerIds: [null], pad })
    panel.window.localStorage.setItem(`score-pad:${draft.id}`, text)
  }
  await panel.reload()
  const sheet = { players: [{ name: 'Stand-in' }, { off: true }], cells: { 'p0 0.0': '12' } }
  expect(await venue.view('scoreSheets')).toMatchObject([
    { corrects: { resultId }, sheet },
    { heat, sheet },
  ])
})
