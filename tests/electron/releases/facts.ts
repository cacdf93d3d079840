import { everyRow } from '../data-folder'
import { bytesOf, fetchPhoto } from '../host/photos'
import { sha256 } from './kept'

/*
 * Kept facts are never edited. When a reply changes its shape, these readers change instead, so
 * that they go on giving the same facts.
 */

/** Of every table but those that each launch writes to. */
export function rowCounts(folder) {
  const { settings, screen_tokens, player_tokens, ...tables } = everyRow(folder)
  return Object.fromEntries(Object.entries(tables).map(([name, rows]) => [name, rows.length]))
}

export async function matchFacts({ referee }, matchId) {
  const { game, names, finished, rounds, result } = await referee.do('history.match', { matchId })
  const { people } = await referee.do('history.log', { matchId })
  return {
    game,
    names,
    finished,

    cards: sha256(people.map(({ name }) => name).join()),
    rounds: rounds.map(({ lines }) => lines.map(({ seat, points }) => `${seat}: ${points}`).join()),
    result,
  }
}

export async function leagueFacts({ referee }) {
  const seasons = {}
  for (const { id, name } of [{ id: null, name: 'All time' }, ...referee.evening.seasons]) {
    const { rows } = await referee.do('league.standings', { seasonId: id })
    seasons[name] = rows.map((row) => `${row.name}: ${row.points} from ${row.played}`)
  }
  const { changes } = await referee.do('change.page')
  const [latest] = (await referee.do('tournament.list')).tournaments
  await referee.do('tournament.open', { tournamentId: latest.id })
  return {
    players: referee.players.map(({ name }) => name).sort(),
    seasons,
    changes: changes.map(({ action, reason }) => [action, reason]),
    heats: referee.tournament.heats.map(({ title, status }) => `${title}: ${status}`),
  }
}

export async function venueFacts({ referee, running }) {
  const decks = {}
  for (const { id, name } of referee.decks.filter((deck) => deck.id)) {
    const { cards } = await referee.do('deck.read', { deckId: id })
    const withPhotos = cards.filter(({ portrait }) => portrait.startsWith('photo-'))
    const described = async ({ name, facts, portrait }) => ({
      name,
      facts,
      photo: sha256(await bytesOf(fetchPhoto(running, portrait))),
    })
    decks[name] = { cards: cards.length, withPhotos: await Promise.all(withPhotos.map(described)) }
  }
  const nameOf = (id) => referee.players.find((player) => player.id === id).name
  const { pins, apart } = referee.wishes
  return {
    decks,
    namedTables: referee.tables.tables.flatMap(({ id, name, named, seats }) =>
      named ? `${id}: ${name}, for ${seats}` : [],
    ),
    pins: Object.entries(pins).map(([id, tableId]) => `${nameOf(id)} at ${tableId}`),
    apart: apart.map((pair) => pair.map(nameOf).sort()),
    playerTokens: referee.playerTokens.filter(({ name }) => ['Pia', 'Quin'].includes(name)),
    steps: referee.order.slots.map(({ kind, title }) => `${kind}: ${title}`),
    hasOwnTemplate: referee.order.planning.templates.some(({ name }) => name === 'Our Friday'),
  }
}
