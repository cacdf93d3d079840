import type { Look } from '../../parts'
import backdrop from './backdrop.svg'
import cover from './cover.svg'
import './palette.css'

export const whoseIsItLook: Look = { cover, backdrop }
