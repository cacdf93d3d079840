import { z } from 'zod'
import { lineOfText } from '../base/fields'

export const id = z.string().min(1).max(100)
export const playerName = lineOfText('A player’s name')
