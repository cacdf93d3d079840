<script setup lang="ts">
import { computed } from 'vue'
import { isGameId } from '@shared/games/registry'
import { gameNamed } from '@shared/games/titles'
import { titlesOffered } from '@shared/library/offered'
import type { ListedGame } from '@shared/library/shelf-game'
import SuggestField from '@renderer/ui/SuggestField.vue'
import { useShelf, type Shelf } from './shelf'

/** A game's title, which is found by any of its spellings. Without a `value` it empties after each `pick`. */
const props = defineProps<{
  value?: string
  /** Leaves out the games that we deal. */
  shelfOnly?: boolean
  /** One that has been asked for already. */
  shelf?: Shelf
  without?: (title: string) => boolean
}>()
const emit = defineEmits<{ pick: [title: string, game: ListedGame | undefined] }>()
const { games, find, spelt } = props.shelf ?? useShelf()

const isOurs = (title: string): boolean => isGameId(gameNamed(title))
const choices = computed(() =>
  titlesOffered(games.value ?? []).filter(
    (title) => !(props.shelfOnly && isOurs(title)) && !props.without?.(title),
  ),
)
</script>

<template>
  <SuggestField
    :value="value"
    :choices="choices"
    :spellings-of="(title) => find(title)?.spellings ?? []"
    :tag-of="(title) => (!games || find(title) || isOurs(title) ? '' : 'new')"
    @pick="emit('pick', spelt($event), find($event))"
  />
</template>
