import { isTextField } from '../ui/fields'
import { MODIFIERS } from '../ui/input-guard'
import { skipMotion } from '../ui/show/motion'
import { useRoom } from './room'

/** A key in a field that follows another as soon as this is typing, which has skipped already. */
const TYPING_MS = 2000

/**
 * Any key, or a tap on the picture, skips what is moving here and wherever else this page's table
 * is shown. It is heard before the key does its own job, and the socket keeps that order, so it
 * never skips what the key sets off.
 */
export function skipOnAnyKey(): void {
  const room = useRoom()
  let lastKeyAt = -Infinity

  function skip(): void {
    skipMotion()
    const isShownElsewhere = (room.table ?? room.screen).screens > 0 || room.table?.hasTablet
    if (room.role === 'screen' || !isShownElsewhere) return
    room.request('screen.skip', {}).catch(() => undefined)
  }

  function onKey({ key, repeat, target, timeStamp }: KeyboardEvent): void {
    if (repeat || MODIFIERS.includes(key)) return
    const isTyping = isTextField(target) && timeStamp - lastKeyAt < TYPING_MS
    lastKeyAt = timeStamp
    if (!isTyping) skip()
  }

  function onTap({ target }: PointerEvent): void {
    if (target instanceof Element && target.closest('.dealer-view')) skip()
  }

  addEventListener('keydown', onKey, { capture: true })
  addEventListener('pointerdown', onTap)
}
