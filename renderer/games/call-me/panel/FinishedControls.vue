<script setup lang="ts">
import { computed } from 'vue'
import MatchLog from '@renderer/table/panel/MatchLog.vue'
import PanelBody from '@renderer/table/panel/PanelBody.vue'
import { useShell } from '@renderer/table/panel/shell'
import { namer } from '@renderer/ui/wording'
import type { CallMeMatch } from '../match'
import { verdict } from '../wording'

/** Until the big screen has `told` the scores, the panel beside it keeps the winner to itself. */
const props = defineProps<{ match: CallMeMatch; told: boolean }>()
const { AfterMatch } = useShell()

/** The first seat always deals first, so the table turns by one. */
const players = computed(() => {
  const { names, view } = props.match
  const staying = names.filter((_, seat) => view.players[seat]?.presence !== 'left')
  return [...staying.slice(1), ...staying.slice(0, 1)]
})
</script>

<template>
  <PanelBody>
    <h2 class="prompt">
      {{ told ? verdict(match.view, namer(match.names)) : 'Eyes on the big screen' }}
    </h2>
    <MatchLog v-if="told" />
    <template #next>
      <AfterMatch
        :game="match.game"
        :players="players"
        :options="{ ...match.view.rules, quiet: match.view.quiet }"
      />
    </template>
  </PanelBody>
</template>
