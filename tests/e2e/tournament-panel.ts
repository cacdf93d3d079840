import { goTo } from '../pages'
import { PRESETS } from '@shared/ranking/presets'
export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click()
export const group = (panel, name) => panel.getByRole('region', { name, exact: true })
export const heat = (scope, name) => scope.getByRole('article', { name, exact: true })
export const seatedAt = (card) => card.locator('li bdi').allInnerTexts()
export const podium = (panel) => panel.getByRole('list', { name: 'Podium' }).getByRole('listitem')
export const places = (panel) =>
  panel.getByRole('list', { name: 'Final places' }).locator('li > .hint')

export async function openTournamentPage(venue) {
  const panel = await venue.openPanel()
  await goTo(panel, 'Tournaments')
  return panel
}

/** Starts a tournament of Chess as a second referee would, with entrants as `entrant.add` takes. */
export async function started(venue, entrants, changes) {
  const setup = {
    name: 'Winter Cup',
    game: 'Chess',
    options: null,
    range: { min: 2, max: 4 },
    venue: { tables: 4, screens: 0, decks: 4 },
    rules: PRESETS['close-call'],
    minutes: 20,
    ...changes,
  }
  const { tournamentId } = await venue.send('tournament.create', { setup, entrants })
  await venue.send('round.start', { tournamentId })
  return tournamentId
}
