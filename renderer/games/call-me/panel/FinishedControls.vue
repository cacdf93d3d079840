<script setup lang="ts">
import { computed } from 'vue'
import AfterMatch from '@renderer/referee/table/AfterMatch.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { verdict } from '../wording'

const props = defineProps<{ match: CallMeMatch }>()

/** The first seat always deals first, so the table turns by one. */
const players = computed(() => {
  const { names, view } = props.match
  const staying = names.filter((_, seat) => view.players[seat]?.presence !== 'left')
  return [...staying.slice(1), ...staying.slice(0, 1)]
})
</script>

<template>
  <PanelBody>
    <h2 class="prompt">{{ verdict(match.view, namer(match.names)) }}</h2>
    <slot name="log" />
    <template #next>
      <AfterMatch
        :game="match.game"
        :players="players"
        :options="{ ...match.view.rules, quiet: match.view.quiet }"
      />
    </template>
  </PanelBody>
</template>
