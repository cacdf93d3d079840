<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { onDevice } from '@renderer/link/token'
import { useKeys } from '@renderer/ui/keys'
import { entrantsIn } from './order-of-play'
import { useRunning } from './running'

const running = useRunning()
const field = useTemplateRef('field')

useKeys({ keys: () => ['F'], press: () => field.value?.select() })

/** Opens the score sheet if the search has come down to one heat, and else gives the keys back. */
function choose({ repeat, isComposing }: KeyboardEvent): void {
  if (repeat || isComposing) return
  const { atTables, tableless, queued } = running.order
  const [heat, other] = [...atTables, ...tableless, ...queued].filter((each) =>
    entrantsIn(each).some(running.isFound),
  )
  field.value?.blur()
  if (running.found && running.tab === 'heats' && heat && !other) {
    running.dialog = { kind: 'sheet', heat }
  }
}

function clear(): void {
  running.typed = ''
  field.value?.blur()
}
</script>

<template>
  <input
    ref="field"
    v-model="running.typed"
    type="search"
    aria-label="Find a name or a table"
    :placeholder="`Find a name or a table${onDevice ? '' : ' (F)'}`"
    autocomplete="off"
    dir="auto"
    @keydown.enter.prevent="choose"
    @keydown.esc.stop="clear"
  />
</template>
