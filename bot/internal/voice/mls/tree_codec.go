package mls

import "math/bits"

// readTree restores the blank nodes that the encoding leaves off the end.
func readTree(r *reader) tree {
	var at nodeIndex
	t := tree(readList(r, func(r *reader) node {
		r.require(at < 2*maxMembers-1, errTooMany)
		n := readNode(r, at)
		at++
		return n
	}))
	r.require(len(t) > 0 && !t[len(t)-1].blank(), errMalformed)
	full := 1<<bits.Len(uint(len(t))) - 1
	return append(t, make(tree, full-len(t))...)
}

func readNode(r *reader, at nodeIndex) node {
	if !r.present() {
		return node{}
	}
	if at.isLeaf() {
		r.require(r.u8() == leafType, errMalformed)
		return node{leaf: readLeaf(r)}
	}
	r.require(r.u8() == parentType, errMalformed)
	return node{parent: &parentNode{r.opaque(), r.opaque(), readList(r, readLeafIndex)}}
}

func readLeafIndex(r *reader) leafIndex { return leafIndex(r.u32()) }

func (l leafIndex) write(w *writer) { w.u32(uint32(l)) }

func (t tree) write(w *writer) {
	for t[len(t)-1].blank() {
		t = t[:len(t)-1]
	}
	writeList(w, t, node.write)
}

func (n node) write(w *writer) {
	w.present(!n.blank())
	switch {
	case n.leaf != nil:
		w.u8(leafType)
		n.leaf.write(w)
	case n.parent != nil:
		w.u8(parentType)
		n.parent.write(w)
	}
}

func (p *parentNode) write(w *writer) {
	w.opaque(p.encryptionKey)
	w.opaque(p.parentHash)
	writeList(w, p.unmerged, leafIndex.write)
}
