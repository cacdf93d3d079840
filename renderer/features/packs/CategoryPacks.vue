<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { CATEGORIES } from '@shared/games/call-me/categories'
import type { Pack } from '@shared/games/call-me/packs'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { changeSettings, send } from '@renderer/link/commands'
import { inPlay } from '@renderer/games/call-me/panel/categories'
import PackDialog from './PackDialog.vue'

const room = useRoom()
/** Null stands for a new pack. */
const editing = ref<Pack | null>()
const deleting = ref<Pack>()

async function remove({ id }: Pack): Promise<void> {
  await send('pack.delete', { packId: id })
  deleting.value = undefined
}
</script>

<template>
  <div class="stack">
    <CheckField
      :model-value="room.settings.builtInCategories"
      @update:model-value="changeSettings({ builtInCategories: $event })"
    >
      Built-in categories ({{ CATEGORIES.length }})
    </CheckField>
    <div v-for="pack in room.packs.list" :key="pack.id" class="row">
      <CheckField
        class="grow"
        :model-value="pack.inPlay"
        @update:model-value="send('pack.play', { packId: pack.id, inPlay: $event })"
      >
        <bdi>{{ pack.name }}</bdi> ({{ pack.categories.length }})
      </CheckField>
      <IconButton :icon="Pencil" :label="`Edit ${pack.name}`" @click="editing = pack" />
      <IconButton :icon="Trash2" :label="`Delete ${pack.name}`" @click="deleting = pack" />
    </div>
    <div class="row">
      <KeyButton @press="editing = null">Add a pack</KeyButton>
      <p v-if="inPlay().length === 0" class="warning grow" role="status">
        No pack is in play, so you will type each round’s category.
      </p>
      <p v-else class="hint grow">
        Each round draws from the ticked packs, and none twice in an evening.
      </p>
    </div>

    <PackDialog v-if="editing !== undefined" :pack="editing" @close="editing = undefined" />
    <ModalDialog v-if="deleting" :title="`Delete ${deleting.name}?`" @close="deleting = undefined">
      <p>Its list cannot be brought back. Rounds that were played keep their categories.</p>
      <template #actions>
        <KeyButton @press="deleting = undefined">Keep it</KeyButton>
        <KeyButton primary @press="remove(deleting)">Delete the pack</KeyButton>
      </template>
    </ModalDialog>
  </div>
</template>
