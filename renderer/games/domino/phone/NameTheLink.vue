<script setup lang="ts">
import { computed } from 'vue'
import type { Side } from '@shared/games/domino/grid'
import type { Laying } from '@shared/games/domino/state'
import LinkTask from '../../people/phone/LinkTask.vue'
import { faceName } from '../../people/phone/match'
import { useReading } from '../../people/phone/reading'
import GridMap from './GridMap.vue'
import LinksUsed from './LinksUsed.vue'
import { play, tilesOf, type DominoPhoneMatch } from './match'

const props = defineProps<{ match: DominoPhoneMatch; laying: Laying }>()
const table = computed(() => props.match.view.table)

const laid = computed(() => props.laying.laid.map(({ card }) => card))
const moving = useReading(
  'moving',
  () => laid.value,
  () => laid.value.at(-1),
)

const around = computed(() => {
  const { anchor } = props.laying
  return tilesOf(table.value)
    .filter(({ x, y }) => Math.abs(x - anchor.x) + Math.abs(y - anchor.y) <= 1)
    .map((tile) => ({ ...tile, disabled: ![anchor.card, ...laid.value].includes(tile.card) }))
})

function moveTo(side: Side): void {
  const slot = props.laying.laid.find(({ card }) => card === moving.value)?.slot
  if (slot !== undefined) void play({ type: 'lay', slot, side })
}
</script>

<template>
  <LinkTask
    back="Lay more, or take back"
    :said="laying.link"
    @name="play({ type: 'name-link', link: $event })"
  >
    <GridMap
      :tiles="around"
      :free="table.cells"
      :current="moving"
      @tap="moving = $event"
      @move="moveTo"
    />
    <p v-if="moving !== null && table.cells.length > 0" class="hint">
      Tap a free side to move {{ faceName(moving) }} there.
    </p>
    <LinksUsed :links="table.links" :names="match.names" />
  </LinkTask>
</template>
