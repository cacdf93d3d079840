import type { SheetForm, TieBreak } from '../score-sheets/form'
import type { GameScoring } from '../score-sheets/live-sheet'
import type { ShelfGame } from './shelf-game'

/** A target or a number of rounds means a sheet by rounds, unless it says otherwise. */
interface Details
  extends Partial<Omit<SheetForm, 'categories'>>, Partial<Omit<GameScoring, 'form'>> {
  spellings?: string[]
  categories?: (string | [name: string, times: number])[]
}

const most = (name: string): TieBreak => ({ name, fewest: false })
const fewest = (name: string): TieBreak => ({ name, fewest: true })

/** Facts alone, model-written and not checked against the rulebooks. */
export const CATALOGUE: readonly ShelfGame[] = [
  game('6 nimmt!', [2, 10], 45, {
    spellings: ['6 Nimmt', 'Take 5', 'Category 5'],
    winner: 'lowest',
    target: 66,
  }),
  game('7 Wonders', [3, 7], 30, {
    spellings: ['Seven Wonders'],
    categories: ['Military', 'Treasury', 'Wonder', 'Civilian', 'Commerce', 'Guilds', 'Science'],
    tieBreaks: [most('Coins left')],
  }),
  game('7 Wonders Duel', [2, 2], 30, {
    spellings: ['7 Wonders: Duel', 'Seven Wonders Duel'],
    tieBreaks: [most('Civilian points')],
  }),
  game('Azul', [2, 4], 40, { tieBreaks: [most('Complete rows')] }),
  game('Carcassonne', [2, 5], 40),
  game('Cascadia', [1, 4], 45, {
    categories: ['Bears', 'Elk', 'Salmon', 'Hawks', 'Foxes', 'Habitats', 'Nature tokens'],
    tieBreaks: [most('Nature tokens')],
  }),
  game('Catan', [3, 4], 90, {
    spellings: ['Settlers of Catan', 'The Settlers of Catan', 'Die Siedler von Catan'],
  }),
  game('Chess', [2, 2], 30, { winner: 'places' }),
  game('Codenames', [4, 8], 15, { sides: 'teams', winner: 'places' }),
  game('Commander', [3, 4], 75, {
    spellings: [
      'EDH',
      'cEDH',
      'MTG Commander',
      'Magic Commander',
      'Magic: The Gathering Commander',
    ],
    winner: 'places',
  }),
  game('Decrypto', [3, 8], 30, { sides: 'teams', winner: 'places' }),
  game('Disney Lorcana', [2, 2], 20, { spellings: ['Lorcana'] }),
  game('Dixit', [3, 8], 30),
  game('Dominion', [2, 4], 30, { tieBreaks: [fewest('Turns taken')] }),
  game('Everdell', [1, 4], 80, {
    categories: ['Cards', 'Point tokens', 'Prosperity', 'Journey', 'Events'],
    tieBreaks: [most('Events achieved'), most('Resources left')],
  }),
  game('Flip 7', [3, 18], 20, { spellings: ['Flip7'], target: 200 }),
  game('Forbidden Island', [2, 4], 30, { sides: 'co-operative' }),
  game('Gin Rummy', [2, 2], 30, { target: 100 }),
  game('Hanabi', [2, 5], 25, { sides: 'co-operative' }),
  game('Hearts', [3, 6], 45, { winner: 'lowest', target: 100 }),
  game('Just One', [3, 7], 20, { sides: 'co-operative' }),
  game('King of Tokyo', [2, 6], 30, { winner: 'places' }),
  game('Kingdomino', [2, 4], 15, { tieBreaks: [most('Largest territory'), most('Crowns')] }),
  game('Love Letter', [2, 6], 20),
  game('Magic: The Gathering', [2, 2], 20, { spellings: ['Magic', 'MTG', 'Magic the Gathering'] }),
  game('No Thanks!', [3, 7], 20, {
    spellings: ['No Thanks'],
    winner: 'lowest',
    categories: ['Cards', ['Chips', -1]],
  }),
  game('Pandemic', [2, 4], 45, { sides: 'co-operative' }),
  game('Patchwork', [2, 2], 30, {
    categories: ['Buttons', ['Bonus tile', 7], ['Empty spaces', -2]],
    tieBreaks: [fewest('Order of finishing')],
  }),
  game('Pokémon TCG', [2, 2], 20, {
    spellings: ['Pokemon TCG', 'Pokémon', 'Pokemon', 'Pokémon Trading Card Game'],
  }),
  game('Pub quiz', [4, 200], 120, {
    sides: 'teams',
    byRounds: true,
    tieBreaks: [fewest('Distance from the answer')],
  }),
  game('Root', [2, 4], 90),
  game('Scrabble', [2, 4], 90, { tieBreaks: [most('Before leftover tiles')] }),
  game('Scythe', [1, 5], 115, {
    tieBreaks: [most('Workers, mechs, buildings'), most('Power'), most('Popularity')],
  }),
  game('Skull King', [2, 8], 45, { rounds: 10 }),
  game('Skyjo', [2, 8], 30, { winner: 'lowest', target: 100 }),
  game('Spades', [4, 4], 60, { sides: 'teams', target: 500 }),
  game('Splendor', [2, 4], 30, { tieBreaks: [fewest('Cards bought')] }),
  game('Star Wars: Unlimited', [2, 2], 20, { spellings: ['Star Wars Unlimited'] }),
  game('Sushi Go!', [2, 5], 15, {
    spellings: ['Sushi Go'],
    rounds: 3,
    tieBreaks: [most('Puddings')],
  }),
  game('Terraforming Mars', [1, 5], 120, {
    categories: ['Rating', 'Awards', 'Milestones', 'Greenery', 'Cities', 'Cards'],
    tieBreaks: [most('Money left')],
  }),
  game('The Crew', [2, 5], 20, {
    spellings: ['The Crew: The Quest for Planet Nine'],
    sides: 'co-operative',
  }),
  game('The Mind', [2, 4], 20, { sides: 'co-operative' }),
  game('Ticket to Ride', [2, 5], 60, {
    categories: ['Routes', 'Tickets made', ['Tickets missed', -1], 'Longest path bonus'],
    tieBreaks: [most('Number of tickets made'), most('Longest path bonus')],
  }),
  game('Uno', [2, 10], 30, { target: 500 }),
  game('Wingspan', [1, 5], 60, {
    categories: ['Birds', 'Bonus cards', 'Round goals', 'Eggs', 'Cached food', 'Tucked cards'],
    tieBreaks: [most('Unused food')],
  }),
  game('Wizard', [3, 6], 45, { byRounds: true }),
  game('Yahtzee', [2, 10], 30, {
    categories: ['Upper section', 'Upper bonus', 'Lower section', ['Extra Yahtzees', 100]],
  }),
  game('Yu-Gi-Oh!', [2, 2], 20, { spellings: ['Yu-Gi-Oh', 'Yugioh'] }),
]

function game(
  title: string,
  players: [number, number],
  minutes: number,
  details: Details = {},
): ShelfGame {
  const { spellings = [], sides = 'ranked', winner = 'highest' } = details
  const { rounds = null, target = null, tieBreaks = [] } = details
  const { byRounds = rounds !== null || target !== null } = details
  const categories = (details.categories ?? []).map((each) =>
    typeof each === 'string' ? { name: each, times: 1 } : { name: each[0], times: each[1] },
  )
  return {
    title,
    spellings,
    players: { fewest: players[0], most: players[1] },
    minutes,
    copies: 0,
    sides,
    winner,
    form: { categories, byRounds, rounds, target, tieBreaks },
    modelWritten: true,
  }
}
