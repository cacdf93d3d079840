import { GAMES } from '@shared/games/registry'
import { holdTournament, winAt } from '../../e2e/tournament-screen'
import { INTERRUPTING } from '../../electron/client'
import { likelyMove } from '../../electron/host/likely-move'
import { playWithGuests } from '../../fixtures/guests'
import { IN_ORDER } from '../../fixtures/people'
import { luckFrom } from '../../shared/games/people/random-match'
import { expect, FOUR, test } from '../venue'
import { button, heading, tap, titled } from './touch'

const tab = (phone, name) => phone.getByRole('navigation').getByRole('button', { name })
const isOn = (phone, name) => expect(tab(phone, name)).toHaveAttribute('aria-current', 'page')
const TO_THE_GAME = /^(Your turn: play now|Go to your match)$/

async function beginCard(venue, phones) {
  const { deckId } = await venue.send('deck.create', { name: 'The office', labels: ['Job'] })
  await venue.send('guestCard.ask', { deckId })
  const phone = await phones.join('Ben')
  await tap(phone, 'Make my card')
  await phone.getByLabel('Job').fill('Beek')
  return phone
}

test('in every game, a phone that has wandered off tells the truth, and is led back to play', async ({
  venue,
  phones,
}) => {
  await playWithGuests(venue.send, FOUR)
  const phone = await phones.join('Ben')
  for (const { id, quiz } of GAMES) {
    await venue.send('match.start', { game: id, players: FOUR, ...(!quiz && { deckId: null }) })
    await isOn(phone, 'Game')
    await expect(phone.getByRole('heading', { level: 1 })).toBeVisible()
    await tab(phone, 'Tonight').tap()
    await titled(phone, 'You are in a match')
    await expect(phone.getByRole('button', { name: TO_THE_GAME })).toHaveCount(1)

    const [luck, table] = [luckFrom(1), venue.running.host.tables.at(1)]
    while ((await tab(phone, 'Game').getAttribute('aria-current')) === null) {
      const move = likelyMove(table.match, luck)
      expect(move, `${id} ended without calling on Ben`).toBeDefined()
      await venue.play(move)
    }
    await venue.freeTable()
  }
})

test('somebody else’s turn leaves a phone alone, and its own shows a way back from any page', async ({
  venue,
  phones,
}) => {
  const phone = await phones.join('Chen')
  await venue.send('match.start', { game: 'domino', players: FOUR })
  await titled(phone, 'Amara’s turn')
  await tap(phone, 'Tonight', 'Choose your token')
  await venue.play({ type: 'skip-turn' })
  await titled(phone, 'Your token')
  await venue.play({ type: 'skip-turn' })
  await titled(phone, 'Your turn')
  await tap(phone, 'Tonight', 'Your turn: play now')
  await titled(phone, 'Your turn')
})

test('a guest who is typing is beckoned to a table, a vote and a match, and loses nothing', async ({
  venue,
  phones,
}) => {
  const phone = await beginCard(venue, phones)
  await venue.send('sitting.open', { game: 'Chess', players: ['Dita', 'Ben'] })
  await expect(button(phone, 'Go to Table 1')).toBeVisible()
  await phone.keyboard.insertText('ee')
  await tap(phone, 'Go to Table 1')
  await titled(phone, 'Table 1')
  await expect(button(phone, 'Go to Table 1')).toBeHidden()

  await tap(phone, 'Card')
  await phone.getByLabel('Job').focus()
  const [{ sitting }] = (await venue.view('tables')).tables
  const playerIds = [sitting.players[0].id]
  await venue.send('decision.ask', { sittingId: sitting.id, about: 'play', text: null, playerIds })
  await expect(button(phone, 'Vote now')).toBeVisible()
  await phone.keyboard.insertText('p')
  await tap(phone, 'Vote now', 'Not now')

  await phone.getByLabel('Job').focus()
  await venue.send('match.start', {
    game: 'domino',
    players: ['Ben', 'Dita'],
    deckId: null,
    ...INTERRUPTING,
  })
  await expect(button(phone, 'Your turn: play now')).toBeVisible()
  await phone.keyboard.insertText('er')
  await tap(phone, 'Your turn: play now')
  await titled(phone, 'Your turn')
  await tap(phone, 'Card')
  await expect(phone.getByLabel('Job')).toHaveValue('Beekeeper')
})

test('a sheet that a table has begun, a rejected report and a move to another table each lead home', async ({
  venue,
  phones,
}) => {
  await venue.send('sitting.open', { game: 'Rummy 9', players: ['Amara', 'Ben'] })
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  await tap(ben, 'Choose your token')
  await tap(amara, 'Report the result', 'Scores')
  await amara.getByLabel('Score for Amara').fill('12')
  await expect(button(ben, 'Open the score sheet')).toBeVisible()

  await tap(ben, 'Choose your token')
  const [{ sitting }] = (await venue.view('tables')).tables
  await venue.send('sitting.move', { sittingId: sitting.id, tableId: 2 })
  await titled(ben, 'Table 2')
  await amara.getByLabel('Score for Ben').fill('7')
  await tap(amara, 'Done', 'Send', 'Choose your token')
  const [report] = await venue.view('reports')
  await venue.send('report.reject', { reportId: report.id })
  await expect(heading(amara, 'Rejected by the host')).toBeVisible()
})

test('after a dealt heat a phone keeps its verdict up, and offers the way on', async ({
  venue,
  phones,
}) => {
  const setup = { game: 'three-three', options: IN_ORDER, range: { min: 2, max: 2 } }
  const cup = await holdTournament(venue, { kind: 'single', thirdPlace: false }, FOUR, setup)
  await cup.send('round.start')
  await cup.send('heat.deal', { heat: 0 })
  const phone = await phones.join('Dita')
  await winAt(venue, 1)
  await titled(phone, 'Amara wins!')
  await tap(phone, 'See what comes next')
  await titled(phone, 'You are out')
})

test('a guest chooses a token, which the panel shows, and cannot have another’s', async ({
  venue,
  phones,
}) => {
  await venue.send('sitting.open', { game: 'Chess', players: ['Amara', 'Ben'] })
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  await tap(ben, 'Choose your token', 'Teal')
  await tap(amara, 'Choose your token', 'Teal', 'cat', 'Done')
  await tap(ben, 'cat')
  await expect(ben.getByRole('alert')).toContainText('Somebody has just taken that one')
  await expect(button(ben, 'cat: taken')).toBeDisabled()
  await tap(ben, 'Done')
  for (const page of [amara, ben, await venue.openPanel()]) {
    await expect(page.locator('[data-token="Teal cat"]').first()).toBeVisible()
    await expect(page.locator('[data-token="Teal B"]').first()).toBeVisible()
  }
})
