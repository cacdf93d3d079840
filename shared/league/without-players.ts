import { at } from '../base/seats'
import { placesOf, rankOf } from '../engine/result'
import type { Scored } from './ledger'

/** As if they had not played, with those behind them moved up. A contest keeps two sides, or stays as it is. */
export function withoutPlayers<Version extends Scored>(result: Version, ids: string[]): Version {
  const staying = result.sides.flatMap((side) => {
    const players = side.players.filter(({ who }) => !ids.includes(who))
    return players.length === 0 && side.players.length > 0 ? [] : { ...side, players }
  })
  if (staying.length < Math.min(2, result.sides.length)) return result
  const places = placesOf(staying.map((side) => -rankOf(side)))
  const sides = staying.map((side, index) => ({ ...side, place: side.place && at(places, index) }))
  return { ...result, sides }
}
