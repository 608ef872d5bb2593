#include "base/arena.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A sanitizer sees an overrun only if each allocation is a block of its own. */
#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier)
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
enum { SMALL_BLOCK_SIZE = 1, LARGE_BLOCK_SIZE = 1 };
#else
enum { SMALL_BLOCK_SIZE = 992, LARGE_BLOCK_SIZE = 8000 };
#endif

/* Most arenas stay small, and malloc keeps a few blocks of under 1 KiB at hand. */
enum { SMALL_BLOCKS = 5, FIRST_CAPACITY = 4 };

typedef struct hs_block {
    struct hs_block *next;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} hs_block;

struct hs_shared_arena {
    hs_arena arena;
    atomic_size_t users;
};

/* Something outside the blocks that is let go with them. */
typedef struct hs_holding {
    void (*release)(void *held);
    void *held;
    struct hs_holding *next;
} hs_holding;

static void *give_up(hs_arena *arena)
{
    arena->failed = true;
    return NULL;
}

static hs_block *add_block(hs_arena *arena, size_t size)
{
    size_t usual = arena->block_count++ < SMALL_BLOCKS ? SMALL_BLOCK_SIZE : LARGE_BLOCK_SIZE;
    bool oversized = size > usual / 2;
    size_t room = oversized ? size : usual;
    hs_block *block = malloc(sizeof *block + room);
    if (block == NULL) {
        return give_up(arena);
    }
    /* An oversized block goes second, so that what is left of the first is still used. */
    hs_block **link = oversized && arena->blocks ? &arena->blocks->next : &arena->blocks;
    block->next = *link;
    block->used = 0;
    block->size = room;
    *link = block;
    return block;
}

static inline void *take(hs_arena *arena, size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > SIZE_MAX / 2) {
        return give_up(arena);
    }
    hs_block *block = arena->blocks;
    if (block == NULL || block->used + total > block->size) {
        block = add_block(arena, total);
        if (block == NULL) {
            return NULL;
        }
    }
    void *memory = block->bytes + block->used;
    size_t alignment = alignof(max_align_t);
    block->used += (total + alignment - 1) / alignment * alignment;
    return memory;
}

void *hs_alloc(hs_arena *arena, size_t count, size_t size)
{
    void *memory = take(arena, count, size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *hs_copy(hs_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = take(arena, count, size);
    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

void *hs_grow(hs_arena *arena, void *items, size_t count, size_t size)
{
    if (count == 0) {
        return hs_alloc(arena, FIRST_CAPACITY, size);
    }
    bool full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    if (!full) {
        return items;
    }
    void *larger = hs_alloc(arena, 2 * count, size);
    return larger ? memcpy(larger, items, count * size) : NULL;
}

const char *hs_strdup(hs_arena *arena, const char *text)
{
    return hs_strndup(arena, text, strlen(text));
}

const char *hs_strndup(hs_arena *arena, const char *text, size_t length)
{
    char *copy = hs_alloc(arena, length + 1, 1);
    return copy && length > 0 ? memcpy(copy, text, length) : "";
}

const char *hs_sprintf(hs_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = hs_vsprintf(arena, format, arguments);
    va_end(arguments);
    return text;
}

const char *hs_vsprintf(hs_arena *arena, const char *format, va_list arguments)
{
    char short_text[256];
    va_list first_try;
    va_copy(first_try, arguments);
    int length = vsnprintf(short_text, sizeof short_text, format, first_try);
    va_end(first_try);
    if (length >= 0 && (size_t)length < sizeof short_text) {
        return hs_strndup(arena, short_text, (size_t)length);
    }
    char *text = length < 0 ? give_up(arena) : hs_alloc(arena, (size_t)length + 1, 1);
    if (text == NULL) {
        return "";
    }
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

void hs_arena_free(hs_arena *arena)
{
    for (const hs_holding *at = arena->holdings; at; at = at->next) {
        at->release(at->held);
    }
    hs_block *block = arena->blocks;
    while (block != NULL) {
        hs_block *next = block->next;
        free(block);
        block = next;
    }
    *arena = (hs_arena){.failed = arena->failed};
}

hs_shared_arena *hs_share_arena(hs_arena *arena)
{
    hs_shared_arena *shared = arena->failed ? NULL : malloc(sizeof *shared);
    if (shared != NULL) {
        shared->arena = *arena;
        atomic_init(&shared->users, 1);
        *arena = (hs_arena){0};
    }
    return shared;
}

void hs_release_arena(hs_shared_arena *shared)
{
    if (atomic_fetch_sub(&shared->users, 1) == 1) {
        hs_arena_free(&shared->arena);
        free(shared);
    }
}

static bool hold(hs_arena *arena, void *held, void (*release)(void *held))
{
    hs_holding *holding = hs_alloc(arena, 1, sizeof *holding);
    if (holding == NULL) {
        release(held);
        return false;
    }
    *holding = (hs_holding){release, held, arena->holdings};
    arena->holdings = holding;
    return true;
}

bool hs_arena_adopt(hs_arena *arena, void *from_malloc)
{
    return hold(arena, from_malloc, free);
}

static void release_borrowed(void *shared)
{
    hs_release_arena(shared);
}

bool hs_borrow_arena(hs_arena *arena, hs_shared_arena *shared)
{
    atomic_fetch_add(&shared->users, 1);
    return hold(arena, shared, release_borrowed);
}
