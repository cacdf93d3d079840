import type { Day } from '@shared/base/calendar'
import { refuse } from '@shared/base/refusal'
import { nameKey } from '@shared/base/text'
import { gameKey } from '@shared/games/titles'
import { covers, type Season } from '@shared/league/season'
import { retitledGames } from '@shared/league/weights'
import type { HandlersOf } from '../../server/pages'
import type { Store } from '../../store/store'

export const seasonCommands: HandlersOf<{ store: Store }, 'season'> = {
  'season.save'(context, { seasonId, season }) {
    const { store, commandId } = context
    const before = seasonId === undefined ? null : knownSeason(context, seasonId)
    // A new season takes its command's id, so that one sent twice is saved once.
    const id = seasonId ?? commandId
    const namesake = store.seasons.list().find(({ name }) => nameKey(name) === nameKey(season.name))
    if (namesake && namesake.id !== id) {
      refuse('repeated-name', `There is already a season called ${namesake.name}.`)
    }
    const titled = (title: string): string => store.games.library().gameNamed(title)
    const games = season.games && eachOnce(season.games.map(titled))
    const weights = season.scoring.weights && retitledGames(season.scoring.weights, titled)
    store.transaction(() => {
      store.seasons.save({ ...season, id, games, scoring: { ...season.scoring, weights } })
      if (before) store.adjustments.followSeason(before.name, season.name)
    })
    return { seasonId: id }
  },

  'season.delete'(context, { seasonId }) {
    context.store.seasons.delete(knownSeason(context, seasonId).id)
    return null
  },
}

/** With a date, the season has to cover it. */
export function knownSeason({ store }: { store: Store }, id: string, date?: Day): Season {
  const season = store.seasons.list().find((each) => each.id === id)
  if (!season) refuse('no-such-season', 'That season has been deleted.')
  if (date && !covers(season, date)) {
    refuse('outside-season', `${date} is not in ${season.name}. Choose a date that is.`)
  }
  return season
}

function eachOnce(games: string[]): string[] {
  return [...new Map(games.map((game) => [gameKey(game), game])).values()]
}
