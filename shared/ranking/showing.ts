import { hasWon, rankOf, type ResultKind, type Side } from '../engine/result'
import type { PointsByPlace, RuleSet } from './rule-set'

export interface MeetingSide<Who> extends Side<Who> {
  /** They are last, with no score, and are nobody's opponent. */
  absent?: boolean
}

/** One table in one round, or one result in a season. */
export interface Meeting<Who> {
  kind: ResultKind
  sides: MeetingSide<Who>[]
  lowestWins: boolean
  /** A bye, or a walkover for those who came. */
  unplayed?: boolean
  /** Games drawn, where the scores are games won. */
  drawn?: number
}

/** One meeting, as it went for one side. `points` are match points. */
export interface Showing<Who> {
  result: Meeting<Who>
  side: MeetingSide<Who>
  points: number
}

/** `level` includes the side itself. */
export type Finish = Record<'ahead' | 'level' | 'field', number>

/** In a co-operative game every player ties with every other. */
export function finishOf<Who>(side: Side<Who>, { kind, sides }: Meeting<Who>): Finish {
  if (kind === 'co-operative') {
    // Playing alone, and even losing, must not be worth a first place.
    const field = Math.max(2, side.players.length)
    return { ahead: 0, level: field, field }
  }
  const finish = { ahead: 0, level: 0, field: sides.length }
  for (const other of sides) {
    if (rankOf(other) < rankOf(side)) finish.ahead += 1
    else if (rankOf(other) === rankOf(side)) finish.level += 1
  }
  return finish
}

/** A shared first place is a win for each. Beating a co-operative game is a win over nobody. */
export function isWin<Who>(side: Side<Who>, { kind }: Pick<Meeting<Who>, 'kind'>): boolean {
  return kind !== 'co-operative' && hasWon(side)
}

/** From 0 to 1, with a tie counting half. */
export function shareBeaten({ ahead, level, field }: Finish): number {
  return (field - ahead - level + (level - 1) / 2) / (field - 1)
}

/** Those who tie share the points of the places that they cover. */
export function pointsByPlace({ ahead, level, field }: Finish, scheme: PointsByPlace): number {
  const points = scheme.bySize?.find(({ size }) => size === field)?.points ?? scheme.points
  return points.slice(ahead, ahead + level).reduce((sum, each) => sum + each, 0) / level
}

function matchPointsFor(finish: Finish, { matchPoints }: RuleSet): number {
  switch (matchPoints.kind) {
    case 'share':
      return shareBeaten(finish)
    case 'places':
      return pointsByPlace(finish, matchPoints)
    case 'result':
      if (finish.ahead > 0) return matchPoints.loss
      return finish.level > 1 ? matchPoints.draw : matchPoints.win
  }
}

/** What winning outright at a full table earns. */
export function pointsForAWin(rules: RuleSet, fullTable: number): number {
  return matchPointsFor({ ahead: 0, level: 1, field: fullTable }, rules)
}

/** A bye that somebody asks for is worth a draw, since a win would pay for staying away. */
export function pointsForAskedBye(rules: RuleSet, fullTable: number): number {
  const draw = matchPointsFor({ ahead: 0, level: fullTable, field: fullTable }, rules)
  // Where a shared first place is a win, no draw is on offer.
  return draw < pointsForAWin(rules, fullTable) ? draw : 0
}

/** How a meeting went for a side that is in it. One that is alone there has a bye. */
export function showingOf<Who>(
  side: MeetingSide<Who>,
  result: Meeting<Who>,
  rules: RuleSet,
  fullTable: number,
): Showing<Who> {
  const field = result.sides.length
  if (side.absent) {
    const seats = Math.max(2, field)
    const last = matchPointsFor({ ahead: seats - 1, level: 1, field: seats }, rules)
    return { result, side, points: rules.forfeitPoints ?? last }
  }
  if (field > 1) return { result, side, points: matchPointsFor(finishOf(side, result), rules) }
  return byeWorth(side, result, rules.bye.points, pointsForAWin(rules, fullTable))
}

/** A bye that is worth less than a win is not one. */
export function byeWorth<Who>(
  side: MeetingSide<Who>,
  result: Meeting<Who>,
  points: number | null,
  win: number,
): Showing<Who> {
  const own = (points ?? win) < win ? { ...side, place: null } : side
  return { result: { ...result, sides: [own] }, side: own, points: points ?? win }
}
