import type { Display, DisplayHabits } from '../store/screens'

export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export interface Monitor {
  id: number
  label: string
  bounds: Area
  workArea: Area
  /** Built into a laptop. */
  internal: boolean
  primary: boolean
}

export interface Placement {
  panel: Monitor
  /** Those that can be screens. Of any that mirror each other, there is one. */
  others: Monitor[]
}

/**
 * Decides which display has the panel, which does not leave the one with `lastId` without need.
 * Null means that there is no display at all, as when a closed laptop is unplugged.
 */
export function place(
  monitors: Monitor[],
  { panelOn, panelNotOn }: DisplayHabits = {},
  lastId?: number,
): Placement | null {
  const nearestFirst = monitors.toSorted(byNearnessToReferee)
  const avoided = findDisplay(nearestFirst.toReversed(), panelNotOn)
  const allowed = nearestFirst.filter((monitor) => !avoided || !mirrors(monitor, avoided))
  const choices = allowed.length > 0 ? allowed : nearestFirst
  const wanted = choices.find(({ id }) => id === lastId) ?? findDisplay(choices, panelOn)
  // Of mirrored displays the panel belongs to the nearest, and stays there when they are parted.
  const panel = choices.find((monitor) => !wanted || mirrors(monitor, wanted))
  if (!panel) return null
  const others = nearestFirst.filter(
    (monitor, index) =>
      ![panel, ...nearestFirst.slice(0, index)].some((taken) => mirrors(monitor, taken)),
  )
  return { panel, others }
}

function findDisplay(monitors: Monitor[], display?: Display): Monitor | undefined {
  return (
    monitors.find(({ id }) => id === display?.id) ??
    monitors.find(({ label }) => label === display?.label)
  )
}

function byNearnessToReferee(a: Monitor, b: Monitor): number {
  return Number(b.internal) - Number(a.internal) || Number(b.primary) - Number(a.primary)
}

/** Neighbours with different scales can overlap a little, so a little is not mirroring. */
function mirrors(a: Monitor, b: Monitor): boolean {
  return Math.max(shareWithin(a.bounds, b.bounds), shareWithin(b.bounds, a.bounds)) > 0.5
}

/** How much of `area` lies inside `frame`, from 0 to 1. */
export function shareWithin(area: Area, frame: Area): number {
  const width = Math.min(area.x + area.width, frame.x + frame.width) - Math.max(area.x, frame.x)
  const height = Math.min(area.y + area.height, frame.y + frame.height) - Math.max(area.y, frame.y)
  return width > 0 && height > 0 ? (width * height) / (area.width * area.height) : 0
}
