import type { Basics } from '../basics'
import type { Room } from '../reports'

export interface SheetNeeds extends Basics {
  room: () => Room
}
