import deck from '../../shared/decks/people.json' with { type: 'json' }
import { LONG } from './inspect'
import { button, fits } from './phone-shell'
import { expect, test } from './phones'
import { bigScreen, controls } from './venue'

const ORDER = Array.from({ length: 100 }, (_, card) => card)
const nameOf = (card) => deck.people[card].name
const secretOn = (phone) => phone.getByRole('region', { name: 'Secret' })
const titled = (phone, text) => expect(phone.getByRole('heading', { level: 1 })).toContainText(text)

async function tap(phone, ...names) {
  for (const name of names) await button(phone, name).tap()
}

const pick = (phone, verb, card) => tap(phone, nameOf(card), `${verb} ${nameOf(card)}`)

/** Seat 0 starts, and the deck is in order. */
async function seat(venue, phones, game, players, withPhones, options = {}) {
  const pages = await phones.joinAll(withPhones)
  await venue.send('match.start', {
    game,
    players,
    options: { firstPlayer: 0, order: ORDER, ...options },
  })
  return pages
}

test('Secret Friend is played from phones, with one player at the laptop', async ({
  venue,
  phones,
}) => {
  const players = ['Amara', LONG, 'Chen', 'Dita']
  const [keeper, asker, chen, watcher] = await seat(venue, phones, 'secret-friend', players, [
    ...players.slice(0, 3),
    'Wes',
  ])
  const panel = await venue.openPanel()
  await expect(bigScreen(panel)).toContainText('Amara, pick your secret friend on your phone')
  await fits(keeper, 'friend-1')
  await tap(keeper, 'Pick my secret friend')
  await pick(keeper, 'My friend is', 3)

  await asker.getByLabel('Say it aloud, or type it').fill('Would they sing in the shower?')
  await tap(asker, 'Put it on the big screen')
  await fits(asker, 'friend-2')
  await expect(keeper.getByText('Would they sing in the shower?')).toBeVisible()
  await expect(secretOn(keeper)).toBeHidden()
  await fits(keeper, 'friend-3')
  await tap(keeper, 'Look at your friend')
  await expect(secretOn(keeper)).toContainText(nameOf(3))
  await fits(keeper, 'friend-4')
  await tap(keeper, 'No', 'Answer “No”')

  await tap(watcher, 'Game')
  await Promise.all([tap(asker, nameOf(0)), tap(chen, nameOf(3))])
  await expect(watcher.getByRole('article', { name: nameOf(3) })).toContainText('Out')
  await expect(button(watcher, nameOf(3))).toBeHidden()
  await fits(chen, 'friend-5')
  await tap(asker, 'Remove 2 cards')
  await expect(controls(panel)).toContainText('Is the friend still here?')
  await titled(watcher, 'Everyone loses')
  await expect(watcher.getByRole('article')).toContainText(nameOf(3))
  await fits(watcher, 'friend-6')
})

test('a turn of Bachelor is played from phones, in friendship wording', async ({
  venue,
  phones,
}) => {
  const options = { friendship: true, pitchSeconds: 60 }
  const [amara, ben] = await seat(
    venue,
    phones,
    'bachelor',
    ['Amara', LONG, 'Chen'],
    ['Amara', LONG],
    options,
  )
  await titled(amara, 'You are the Newcomer')
  await expect(ben.getByRole('article')).toHaveCount(6)
  await fits(ben, 'bachelor-1')
  await pick(amara, 'Play as', 1)
  await titled(ben, `Choose a friend for ${nameOf(1)}`)
  await fits(ben, 'bachelor-2')
  await pick(ben, 'Put forward', 4)
  await expect(ben.getByRole('timer')).toBeVisible()
  await fits(ben, 'bachelor-3')
  await tap(ben, 'End my pitch')
  await titled(amara, 'Chen is choosing a friend')
  await venue.play({ type: 'put-forward', card: 6 }, { type: 'end-pitch' })
  await fits(amara, 'bachelor-4')
  await pick(amara, 'Pick', 4)
  await titled(ben, 'You keep the pair')
  await fits(ben, 'bachelor-5')
})

test('Codemaster is played from phones', async ({ venue, phones }) => {
  const players = ['Amara', LONG, 'Chen', 'Dita']
  const teams = [
    [0, 2],
    [1, 3],
  ]
  const [amara, ben, chen, dita] = await seat(venue, phones, 'codemaster', players, players, {
    teams,
  })
  await expect(dita.getByText('You guess for Team Moon.')).toBeVisible()
  await fits(dita, 'spy-1')
  await venue.play({ type: 'confirm-teams' })
  await fits(amara, 'spy-2')
  await tap(ben, 'Choose the Spy')
  await pick(ben, 'The Spy is', 5)

  await tap(amara, 'Look at the Spy')
  await expect(secretOn(amara)).toContainText(nameOf(5))
  await expect(button(chen, 'Look at the Spy')).toBeHidden()
  await tap(amara, 'Hide the Spy')
  await amara.getByLabel('Your clue').fill('two words')
  await tap(amara, 'Give this clue')
  await expect(amara.getByRole('alert')).toContainText('A clue is one word')
  await fits(amara, 'spy-3')
  await amara.getByLabel('Your clue').fill('Harbour')
  await tap(amara, 'Give this clue')
  await titled(dita, '“Harbour”: who is the Spy?')
  await fits(dita, 'spy-4')
  await pick(dita, 'Guess', 0)
  await tap(ben, 'I said it aloud')
  await fits(dita, 'spy-5')
  await pick(chen, 'Guess', 5)
  await titled(dita, 'Amara and Chen win!')
  await fits(dita, 'spy-6')
})

test('Luncheon is played from phones, with an idea, a correction and a second guess', async ({
  venue,
  phones,
}) => {
  const options = { fitsWording: true, earlyGuess: true, threeGuesses: true }
  const players = ['Amara', LONG]
  const [amara, ben] = await seat(venue, phones, 'luncheon', players, players, options)
  await tap(amara, 'Set my secret rule')
  await fits(amara, 'lunch-1')
  await tap(amara, 'Ideas', 'More ideas')
  await fits(amara, 'lunch-2')
  await amara
    .getByRole('button', { name: /^(Their name|“)/ })
    .first()
    .tap()
  await tap(amara, 'Reword')
  await amara.getByLabel('Your rule').fill('Owns a kite')
  await tap(amara, 'Pick who fits it', 'Hide')
  await expect(amara.getByText('Owns a kite')).toBeHidden()
  await tap(amara, 'Set my secret rule')
  await fits(amara, 'lunch-3')
  const fitted = (await button(amara, nameOf(0)).getAttribute('aria-pressed')) === 'true'
  await tap(amara, 'Lock it in')

  await titled(ben, 'do they fit?')
  await pick(ben, 'Ask about', 0)
  const side = (yes) => ben.getByRole('region', { name: yes ? 'Fits' : 'Does not fit' })
  await expect(side(fitted)).toContainText(nameOf(0))
  await fits(ben, 'lunch-4')
  await expect(amara.getByText('Owns a kite')).toBeHidden()
  await tap(amara, 'Look at your rule')
  await fits(amara, 'lunch-5')
  await tap(amara, 'Check who fits, or correct a slip', nameOf(0))
  // Swapping two keeps the count, and so the split, whichever idea was drawn.
  await amara
    .getByRole('listitem')
    .filter({ hasNotText: nameOf(0) })
    .getByRole('button', { pressed: !fitted })
    .first()
    .tap()
  await tap(amara, 'Announce the correction')
  await expect(side(!fitted)).toContainText(nameOf(0))

  await tap(ben, 'Guess the rule now')
  await tap(amara, 'Wrong', 'Answer “Wrong”')
  await tap(ben, 'Guess the rule now')
  await ben.getByLabel('Say the guess aloud, or type it').fill('Kites')
  await tap(ben, 'Put it on the big screen')
  await titled(amara, 'Is that your rule?')
  await fits(ben, 'lunch-6')
  await tap(amara, 'Right')
  await fits(amara, 'lunch-7')
  await tap(amara, 'Answer “Right”')
  await expect(ben.getByText('The rule was “Owns a kite”')).toBeVisible()
  await fits(ben, 'lunch-8')
})
