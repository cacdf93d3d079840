import { z } from 'zod'
import { lineOfText } from '../base/fields'

export const id = z.string().min(1).max(100)
export const playerName = lineOfText('A player’s name')

export const MOST_TABLES = 600
/** A table's id is its number. */
export const tableId = z.int().min(1).max(MOST_TABLES)

export const teamName = lineOfText('A team’s name')
