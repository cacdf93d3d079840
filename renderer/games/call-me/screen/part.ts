import type { ScreenPart } from '../../parts'
import { demonstration } from '../demonstration'
import CallMeScreen from './CallMeScreen.vue'
import { RULINGS } from './rulings'

export const callMeScreen: ScreenPart = {
  screen: CallMeScreen,
  demonstration,
  rulings: RULINGS,
}
