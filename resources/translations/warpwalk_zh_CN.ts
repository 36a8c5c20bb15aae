<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>BlockPainter</name>
    <message>
        <source>1 thread</source>
        <translation>1 个线程</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>Parameter %1 is an integer of %2 bytes, which cannot be %3.</source>
        <translation>参数 %1 是 %2 字节的整数，不能取 %3。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 太大。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a count. Give a whole number, such as 1000 or 2^20.</source>
        <translation>“%1”不是有效的数量。请输入整数，如 1000 或 2^20。</translation>
    </message>
    <message>
        <source>A saved program holds at most %1 numbers from a file, not %2.</source>
        <translation>保存的程序最多容纳 %1 个来自文件的数，而这里有 %2 个。</translation>
    </message>
    <message>
        <source>The array %1 is larger than the limit of %2 bytes.</source>
        <translation>数组 %1 超过了 %2 字节的上限。</translation>
    </message>
    <message>
        <source>The kernel&apos;s arrays are larger than the limit of %1 bytes.</source>
        <translation>核函数的数组超过了 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>This launch would take the interpreter past its limit of 2^33 warp instructions. Use a smaller grid or fewer elements.</source>
        <translation>此次启动会超过解释器 2^33 条线程束指令的上限。请缩小网格或减少元素。</translation>
    </message>
    <message>
        <source>--theme takes light or dark, not &apos;%1&apos;.</source>
        <translation>--theme 只接受 light 或 dark，不能是“%1”。</translation>
    </message>
    <message>
        <source>The toy machine runs single kernels, not whole programs.</source>
        <translation>玩具机只运行单个核函数，不运行完整程序。</translation>
    </message>
    <message>
        <source>--timeout takes a number of seconds, up to a million, not &apos;%1&apos;.</source>
        <translation>--timeout 需要秒数（最多一百万），而不是“%1”。</translation>
    </message>
    <message>
        <source>The program was interrupted.</source>
        <translation>程序被中断。</translation>
    </message>
    <message>
        <source>A GPU takes 1 to %1 connections, not %2.</source>
        <translation>显卡的连接数须为 1 到 %1，不能是 %2。</translation>
    </message>
    <message>
        <source>The compiler left no PTX in this program.</source>
        <translation>编译器没有在此程序中留下 PTX。</translation>
    </message>
    <message>
        <source>--%1 takes an index from 0,0,0 to %2,%3,%4 in this launch, not &apos;%5&apos;.</source>
        <translation>本次启动中，--%1 的取值范围是 0,0,0 到 %2,%3,%4，不能是“%5”。</translation>
    </message>
    <message>
        <source>The kernel touches more than the interpreter&apos;s limit of %1 GiB.</source>
        <translation>核函数访问的内存超过了解释器 %1 GiB 的上限。</translation>
    </message>
    <message>
        <source>Name the exercise with --lesson.</source>
        <translation>请用 --lesson 指定练习。</translation>
    </message>
    <message>
        <source>There is no exercise there: that is a stop with a &apos;hint&apos;.</source>
        <translation>那里没有练习：练习是带有 &apos;hint&apos; 的一站。</translation>
    </message>
    <message>
        <source>This lesson has several exercises. Choose one with --stop.</source>
        <translation>本课有多个练习。请用 --stop 选择一个。</translation>
    </message>
    <message>
        <source>This folder holds no kernel.</source>
        <translation>此文件夹中没有核函数。</translation>
    </message>
    <message>
        <source>This saved work holds no kernel.</source>
        <translation>此保存的工作中没有核函数。</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Origin: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Serial against parallel</source>
        <translation>串行与并行</translation>
    </message>
    <message>
        <source>A loop takes n − 1 steps to sum n numbers. A tree takes log n.</source>
        <translation>求 n 个数的和，循环要 n − 1 步，树只要 log n 步。</translation>
    </message>
    <message>
        <source>Sixteen numbers to sum. First as a CPU would: one thread adds them, one at a time.</source>
        <translation>要对十六个数求和。先按 CPU 的做法：一个线程逐个相加。</translation>
    </message>
    <message>
        <source>How many steps are there in all, with the load and the store?</source>
        <translation>算上加载和存储，一共有多少步？</translation>
    </message>
    <message>
        <source>That is n − 1 = 15 additions, each waiting for the one before.</source>
        <translation>共 n − 1 = 15 次加法，每一次都要等前一次。</translation>
    </message>
    <message>
        <source>Addition can be regrouped. Pairs that share no number can be added at the same time.</source>
        <translation>加法可以重新结合。互不重叠的数对可以同时相加。</translation>
    </message>
    <message>
        <source>Every step halves what is left. There are still 15 additions, but in 4 steps: log₂ 16.</source>
        <translation>每一步都把剩下的数减半。加法仍是 15 次，但只要 4 步：log₂ 16。</translation>
    </message>
    <message>
        <source>Now 1024 numbers in one block. The loop would take 1023 steps.</source>
        <translation>现在一个线程块里有 1024 个数。用循环要 1023 步。</translation>
    </message>
    <message>
        <source>How many steps does the tree take, with the load and the store?</source>
        <translation>算上加载和存储，树要多少步？</translation>
    </message>
    <message>
        <source>Ten halvings. Twice the numbers would cost just one step more.</source>
        <translation>减半十次。数再多一倍，也只多一步。</translation>
    </message>
    <message>
        <source>The reduction ladder</source>
        <translation>归约的优化阶梯</translation>
    </message>
    <message>
        <source>From the first tree that one writes to a kernel that is limited by memory alone.</source>
        <translation>从最先想到的那棵树，到只受内存限制的核函数。</translation>
    </message>
    <message>
        <source>The plan, on a toy machine: each block loads its numbers, and adds them in a tree.</source>
        <translation>先在玩具机上看思路：每个线程块加载自己的数，再按树形相加。</translation>
    </message>
    <message>
        <source>Rung 1, on real warps of 32 lanes. Every second thread adds, picked with a %.</source>
        <translation>第 1 级，用真实的 32 通道线程束。用 % 隔一个选一个线程做加法。</translation>
    </message>
    <message>
        <source>How many of the two warps diverge in the next step?</source>
        <translation>下一步中，两个线程束有几个发生分化？</translation>
    </message>
    <message>
        <source>Each warp is issued for half of its lanes.</source>
        <translation>每个线程束都被发射，却只有一半通道在工作。</translation>
    </message>
    <message>
        <source>Rung 2: a bit mask for the %. It diverges just as much, yet is far faster today.</source>
        <translation>第 2 级：用位掩码代替 %。分化一样多，在如今的显卡上却快得多。</translation>
    </message>
    <message>
        <source>Rung 3 gives the work to neighbouring threads, so that whole warps can skip it.</source>
        <translation>第 3 级把工作交给相邻的线程，其余的线程束就能整个跳过。</translation>
    </message>
    <message>
        <source>How many warps diverge in the next step now?</source>
        <translation>现在，下一步有几个线程束发生分化？</translation>
    </message>
    <message>
        <source>Warp 0 does all the work, and warp 1 none.</source>
        <translation>线程束 0 承担全部工作，线程束 1 完全不做。</translation>
    </message>
    <message>
        <source>But neighbouring threads now reach for words that lie far apart, in the same banks.</source>
        <translation>但相邻线程现在访问的字相距很远，落在相同的存储体里。</translation>
    </message>
    <message>
        <source>One for each. That costs more than the divergence did.</source>
        <translation>每次浪费一轮。这比分化的代价还大。</translation>
    </message>
    <message>
        <source>Rung 4 folds the upper half onto the lower. Neighbours read neighbouring words.</source>
        <translation>第 4 级把后一半折叠到前一半上。相邻线程读取相邻的字。</translation>
    </message>
    <message>
        <source>How many bank conflicts are left in the next step?</source>
        <translation>下一步还剩多少次存储体冲突？</translation>
    </message>
    <message>
        <source>32 neighbouring words lie in 32 different banks.</source>
        <translation>32 个相邻的字位于 32 个不同的存储体。</translation>
    </message>
    <message>
        <source>Half of those threads only ever loaded. On rung 5, each adds two elements as it loads.</source>
        <translation>刚才有一半线程只做了加载。第 5 级让每个线程在加载时就把两个元素相加。</translation>
    </message>
    <message>
        <source>Half as many trees, for the same sum.</source>
        <translation>和不变，树少了一半。</translation>
    </message>
    <message>
        <source>Rung 6: once one warp is left, it waits for its own lanes alone, with __syncwarp.</source>
        <translation>第 6 级：只剩一个线程束时，用 __syncwarp，只等它自己的通道。</translation>
    </message>
    <message>
        <source>Rung 8: each thread first gathers many elements alone, so that the tree hardly counts.</source>
        <translation>第 8 级：每个线程先独自累加许多元素，树的开销就微不足道了。</translation>
    </message>
    <message>
        <source>No second launch has to collect the blocks’ values.</source>
        <translation>不再需要第二次启动来汇总各线程块的值。</translation>
    </message>
    <message>
        <source>The whole ladder, timed. At the top, what is left to wait for is the memory itself.</source>
        <translation>整个阶梯的计时结果。到了最高一级，要等的只剩内存本身。</translation>
    </message>
    <message>
        <source>The dot product</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>The same tree with a multiplication in front, and why floats come out differently.</source>
        <translation>同一棵树，前面加一次乘法；以及浮点结果为何不同。</translation>
    </message>
    <message>
        <source>A dot product multiplies two vectors element by element, and sums the products.</source>
        <translation>点积把两个向量逐元素相乘，再对乘积求和。</translation>
    </message>
    <message>
        <source>From here on it is a plain sum, and every rung of the ladder applies.</source>
        <translation>从这里起就是普通的求和，阶梯的每一级都适用。</translation>
    </message>
    <message>
        <source>Summing these 256 ints reads 32 sectors of 32 bytes. Now their dot product.</source>
        <translation>对这 256 个 int 求和要读 32 个扇区，每个 32 字节。现在求点积。</translation>
    </message>
    <message>
        <source>How many sectors does the first launch read?</source>
        <translation>第一次启动读取多少个扇区？</translation>
    </message>
    <message>
        <source>Twice the bytes. The multiplication is free beside them.</source>
        <translation>字节数翻倍。相比之下，乘法几乎没有代价。</translation>
    </message>
    <message>
        <source>In float, each addition rounds. A tree adds in another order than a loop, so the last digits may differ.</source>
        <translation>float 的每次加法都要舍入。树的相加顺序与循环不同，所以末几位可能不一样。</translation>
    </message>
    <message>
        <source>In a hurry</source>
        <translation>操之过急</translation>
    </message>
    <message>
        <source>The tree looks right, and sometimes it even is.</source>
        <translation>这棵树看起来是对的，有时也的确算对。</translation>
    </message>
    <message>
        <source>Whether this tree gives the right sum is a matter of luck. Edit the source until the checker is content.</source>
        <translation>这棵树能否算对全凭运气。请修改源代码，直到通过检查。</translation>
    </message>
    <message>
        <source>Each step reads what other threads wrote in the step before. What makes them wait for it?</source>
        <translation>每一步都要读其他线程在上一步写入的值。靠什么让它们等一等？</translation>
    </message>
    <message>
        <source>One hundred</source>
        <translation>一百</translation>
    </message>
    <message>
        <source>It works for 128 elements, and not for 100.</source>
        <translation>128 个元素没问题，100 个就不行。</translation>
    </message>
    <message>
        <source>This kernel was tested on 128 elements, and is given 100. Mend it for any n.</source>
        <translation>这个核函数用 128 个元素测试过，现在输入是 100 个。请修改它，使任意 n 都正确。</translation>
    </message>
    <message>
        <source>Two blocks have 128 threads. What should the last 28 put into the tree?</source>
        <translation>两个线程块共有 128 个线程。最后 28 个该往树里放什么？</translation>
    </message>
    <message>
        <source>A missed meeting</source>
        <translation>有人缺席</translation>
    </message>
    <message>
        <source>There is a barrier, but not everyone comes.</source>
        <translation>屏障是有的，但不是所有线程都到场。</translation>
    </message>
    <message>
        <source>There is a barrier after every step, and still the checker objects. Mend it.</source>
        <translation>每一步之后都有屏障，检查器却仍然报错。请修复。</translation>
    </message>
    <message>
        <source>Every thread of the block must reach the same __syncthreads, also those with nothing to add.</source>
        <translation>线程块的每个线程都必须到达同一个 __syncthreads，不做加法的线程也不例外。</translation>
    </message>
    <message>
        <source>Forty-eight</source>
        <translation>四十八</translation>
    </message>
    <message>
        <source>A block size that is no power of two.</source>
        <translation>线程块大小不是 2 的幂。</translation>
    </message>
    <message>
        <source>With blocks of 48 threads the sum comes out too small. Mend the kernel; keep the launch.</source>
        <translation>线程块有 48 个线程时，求出的和偏小。请修改核函数，不要改启动配置。</translation>
    </message>
    <message>
        <source>24, 12, 6, 3, 1: what is half of 3? Start from a power of two, and check that the partner exists.</source>
        <translation>24、12、6、3、1：3 的一半是多少？请从 2 的幂开始，并检查配对的元素是否存在。</translation>
    </message>
    <message>
        <source>The grand total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Each block is right. Their total is not safe.</source>
        <translation>每个线程块都对，总和却不安全。</translation>
    </message>
    <message>
        <source>Every block gets its own sum right, then adds it to out[0]. Make that safe.</source>
        <translation>每个线程块都算对了自己的和，再把它加到 out[0]。请让这一步变得安全。</translation>
    </message>
    <message>
        <source>+= is a load, an addition and a store, and another block can come in between. CUDA has a call that does all three at once.</source>
        <translation>+= 包含加载、加法和存储，别的线程块可能插在中间。CUDA 有一个函数能一次完成这三件事。</translation>
    </message>
    <message>
        <source>Threads, blocks and grids</source>
        <translation>线程、线程块与网格</translation>
    </message>
    <message>
        <source>How a launch becomes threads, and how each finds its element.</source>
        <translation>一次启动如何变成线程，每个线程又如何找到自己的元素。</translation>
    </message>
    <message>
        <source>A launch makes a grid of equal blocks. Every thread runs the same code, with its own numbers.</source>
        <translation>一次启动生成一个网格，由大小相同的线程块组成。每个线程用自己的编号执行同样的代码。</translation>
    </message>
    <message>
        <source>Thread 5 of block 2, in blocks of 32: which element does it take?</source>
        <translation>每块 32 个线程时，线程块 2 的线程 5 处理哪个元素？</translation>
    </message>
    <message>
        <source>blockIdx.x × blockDim.x + threadIdx.x = 2 × 32 + 5.</source>
        <translation>blockIdx.x × blockDim.x + threadIdx.x = 2 × 32 + 5。</translation>
    </message>
    <message>
        <source>Blocks come whole, so there are more threads than the 100 elements.</source>
        <translation>线程块只能整块启动，所以线程比这 100 个元素多。</translation>
    </message>
    <message>
        <source>How many threads does the bounds check stop?</source>
        <translation>边界检查拦下多少个线程？</translation>
    </message>
    <message>
        <source>Without the check, they would write past the end of the array.</source>
        <translation>没有这个检查，它们会写到数组末尾之外。</translation>
    </message>
    <message>
        <source>A block runs as warps of 32 threads. Now the blocks have 40.</source>
        <translation>线程块以线程束为单位运行，每束 32 个线程。现在每块有 40 个线程。</translation>
    </message>
    <message>
        <source>How many lanes of each block stay empty?</source>
        <translation>每个线程块有多少个通道空着？</translation>
    </message>
    <message>
        <source>The second warp has 8 threads, and takes a whole warp’s place.</source>
        <translation>第二个线程束只有 8 个线程，却占了整个线程束的位置。</translation>
    </message>
    <message>
        <source>Grids and blocks can have two or three dimensions. The formula is the same along each.</source>
        <translation>网格和线程块可以是二维或三维的。每一维的公式都一样。</translation>
    </message>
    <message>
        <source>With a grid-stride loop, any grid covers any size: each thread hops on by the whole grid.</source>
        <translation>用网格跨步循环，任何网格都能处理任意规模：每个线程每次跳过整个网格。</translation>
    </message>
    <message>
        <source>How many rounds do 32 threads need for 100 elements?</source>
        <translation>32 个线程处理 100 个元素，需要几轮？</translation>
    </message>
    <message>
        <source>Three full rounds, and one for the last four.</source>
        <translation>三个整轮，再加一轮处理最后四个。</translation>
    </message>
    <message>
        <source>The last is a tail: one block, on a GPU that is otherwise idle.</source>
        <translation>最后一波是尾部：只有一个线程块，GPU 的其余部分都空闲。</translation>
    </message>
    <message>
        <source>Warps and divergence</source>
        <translation>线程束与分支分化</translation>
    </message>
    <message>
        <source>32 threads share each instruction. What if they disagree about an if?</source>
        <translation>32 个线程共用每条指令。如果它们对 if 的判断不一致呢？</translation>
    </message>
    <message>
        <source>A warp issues one instruction for all its threads. At an if, it takes both paths in turn.</source>
        <translation>线程束为它的所有线程发射同一条指令。遇到 if，就先后执行两条路径。</translation>
    </message>
    <message>
        <source>One thread costs as much as half of them.</source>
        <translation>一个线程分化，与一半线程分化的代价相同。</translation>
    </message>
    <message>
        <source>A tree on the toy machine, whose four warps have 4 lanes each. Every second thread adds.</source>
        <translation>玩具机上的一棵树：四个线程束，各有 4 个通道。每隔一个线程做加法。</translation>
    </message>
    <message>
        <source>How many warps diverge in the next step?</source>
        <translation>下一步有几个线程束发生分化？</translation>
    </message>
    <message>
        <source>All of them are issued, each for two lanes.</source>
        <translation>四个都被发射，每个却只有两个通道工作。</translation>
    </message>
    <message>
        <source>The same additions, given to threads 0 to 7.</source>
        <translation>同样的加法，改交给线程 0 到 7。</translation>
    </message>
    <message>
        <source>How many warps diverge now?</source>
        <translation>现在有几个线程束发生分化？</translation>
    </message>
    <message>
        <source>Two warps work and two skip it. Warps may disagree with each other for free.</source>
        <translation>两个线程束工作，两个跳过。不同线程束走不同的路径没有代价。</translation>
    </message>
    <message>
        <source>Once fewer threads work than a warp has, one warp has to diverge, but only one.</source>
        <translation>工作的线程不足一个线程束时，必有一个线程束分化，但也只有一个。</translation>
    </message>
    <message>
        <source>Shared memory and banks</source>
        <translation>共享内存与存储体</translation>
    </message>
    <message>
        <source>Each lane has a bank to itself.</source>
        <translation>每个通道独享一个存储体。</translation>
    </message>
    <message>
        <source>Now the warp reads every second word.</source>
        <translation>现在线程束每隔一个字读一个。</translation>
    </message>
    <message>
        <source>Only the even banks are used, each by two lanes.</source>
        <translation>只用到偶数号存储体，每个被两个通道访问。</translation>
    </message>
    <message>
        <source>Now it reads a column of the tile.</source>
        <translation>现在读取分块的一列。</translation>
    </message>
    <message>
        <source>Words that lie 32 apart are all in one bank.</source>
        <translation>相距 32 的字全在同一个存储体里。</translation>
    </message>
    <message>
        <source>The cure is one unused word at the end of each row.</source>
        <translation>解决办法是在每行末尾加一个不用的字。</translation>
    </message>
    <message>
        <source>Each row starts one bank further on.</source>
        <translation>每一行的起点都往后错开一个存储体。</translation>
    </message>
    <message>
        <source>Folding the upper half onto the lower keeps neighbouring threads on neighbouring words.</source>
        <translation>把后一半折叠到前一半上，相邻线程就始终访问相邻的字。</translation>
    </message>
    <message>
        <source>How many bank conflicts has the next step?</source>
        <translation>下一步有多少次存储体冲突？</translation>
    </message>
    <message>
        <source>Four neighbouring words lie in four banks.</source>
        <translation>四个相邻的字位于四个存储体。</translation>
    </message>
    <message>
        <source>Coalescing</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>Global memory comes in sectors of 32 bytes, wanted or not.</source>
        <translation>全局内存按 32 字节的扇区取回，不管是否全都需要。</translation>
    </message>
    <message>
        <source>Global memory is fetched in sectors of 32 bytes. A warp reads 32 neighbouring ints.</source>
        <translation>全局内存按 32 字节的扇区取回。一个线程束读取 32 个相邻的 int。</translation>
    </message>
    <message>
        <source>How many sectors are fetched?</source>
        <translation>要取回多少个扇区？</translation>
    </message>
    <message>
        <source>128 bytes, and all of them are used.</source>
        <translation>共 128 字节，全部用上。</translation>
    </message>
    <message>
        <source>The same read, starting one element later.</source>
        <translation>同样的读取，起点往后挪一个元素。</translation>
    </message>
    <message>
        <source>How many sectors now?</source>
        <translation>现在要多少个扇区？</translation>
    </message>
    <message>
        <source>The first and the last are only partly used.</source>
        <translation>第一个和最后一个只用了一部分。</translation>
    </message>
    <message>
        <source>Now each thread reads every second element.</source>
        <translation>现在各线程每隔一个元素读一个。</translation>
    </message>
    <message>
        <source>What percentage of the fetched bytes is used?</source>
        <translation>取回的字节用到了百分之几？</translation>
    </message>
    <message>
        <source>The words in between come along all the same.</source>
        <translation>夹在中间的字照样被取回。</translation>
    </message>
    <message>
        <source>Now neighbouring threads read down a column.</source>
        <translation>现在相邻线程沿着列往下读。</translation>
    </message>
    <message>
        <source>How many sectors?</source>
        <translation>要多少个扇区？</translation>
    </message>
    <message>
        <source>One for each thread. Let threadIdx.x run along the rows instead.</source>
        <translation>每个线程一个。应当让 threadIdx.x 沿着行走。</translation>
    </message>
    <message>
        <source>That is why a grid-stride loop hops by the whole grid: neighbours stay neighbours.</source>
        <translation>正因如此，网格跨步循环每次跳过整个网格：相邻线程始终访问相邻元素。</translation>
    </message>
    <message>
        <source>How many sectors do these 256 ints take?</source>
        <translation>这 256 个 int 需要多少个扇区？</translation>
    </message>
    <message>
        <source>1024 bytes: not one more than needed.</source>
        <translation>1024 字节：一个字节也不多。</translation>
    </message>
    <message>
        <source>Synchronising a whole grid</source>
        <translation>同步整个网格</translation>
    </message>
    <message>
        <source>Why blocks cannot simply wait for each other, and four things that work.</source>
        <translation>线程块为何不能简单地互相等待，以及四种可行的办法。</translation>
    </message>
    <message>
        <source>__syncthreads holds one block. For a whole grid, one might count arrivals and spin.</source>
        <translation>__syncthreads 只管一个线程块。要同步整个网格，也许可以统计到达数并自旋。</translation>
    </message>
    <message>
        <source>That worked, since all 6 blocks were resident. Now the grid has 7.</source>
        <translation>刚才成功了，因为 6 个线程块全都驻留。现在网格有 7 个。</translation>
    </message>
    <message>
        <source>How many blocks ever finish?</source>
        <translation>最终有几个线程块能结束？</translation>
    </message>
    <message>
        <source>Six wait for the seventh, and the seventh waits for a place.</source>
        <translation>六个在等第七个，第七个在等驻留位。</translation>
    </message>
    <message>
        <source>The end of a launch is a barrier for the whole grid, of any size.</source>
        <translation>一次启动的结束就是整个网格的屏障，网格多大都行。</translation>
    </message>
    <message>
        <source>A cooperative launch has a true grid barrier. It refuses a grid that cannot be resident.</source>
        <translation>协作启动有真正的网格屏障。无法全部驻留的网格会被它拒绝。</translation>
    </message>
    <message>
        <source>A reduction can also avoid the wait. Here each block adds its value with an atomic.</source>
        <translation>归约也可以不等待。这里每个线程块用原子操作加上自己的值。</translation>
    </message>
    <message>
        <source>How many atomics do 4 blocks of 32 threads make?</source>
        <translation>4 个线程块、每块 32 个线程，共做几次原子操作？</translation>
    </message>
    <message>
        <source>One a block, and nobody waits for anybody.</source>
        <translation>每块一次，谁也不用等谁。</translation>
    </message>
    <message>
        <source>Or each block takes a ticket as it ends, and the one with the last ticket adds up the rest.</source>
        <translation>或者每个线程块结束时取一个号，取到最后一个号的负责汇总。</translation>
    </message>
    <message>
        <source>Volta and __syncwarp</source>
        <translation>Volta 与 __syncwarp</translation>
    </message>
    <message>
        <source>Since 2017 the threads of a warp need not keep in step.</source>
        <translation>自 2017 年起，线程束中的线程不必步调一致。</translation>
    </message>
    <message>
        <source>Before Volta a warp had one program counter. Since Volta, each thread has its own.</source>
        <translation>Volta 之前，一个线程束只有一个程序计数器。自 Volta 起，每个线程各有一个。</translation>
    </message>
    <message>
        <source>So threads of one warp can wait for each other, as at this lock.</source>
        <translation>因此同一线程束的线程可以互相等待，比如等这把锁。</translation>
    </message>
    <message>
        <source>With one counter for the warp, how many of the 4 threads get through?</source>
        <translation>如果整个线程束只有一个计数器，4 个线程中有几个能通过？</translation>
    </message>
    <message>
        <source>The classic reduction ends with one warp and no barrier. In lockstep, that was safe.</source>
        <translation>经典的归约以一个线程束收尾，不用屏障。锁步执行时，这是安全的。</translation>
    </message>
    <message>
        <source>Since Volta the same code is a race. volatile forces each load and store, but makes nobody wait.</source>
        <translation>自 Volta 起，同样的代码就有竞争。volatile 强制执行每次加载和存储，却不会让任何线程等待。</translation>
    </message>
    <message>
        <source>Every lane has stored before any lane loads again.</source>
        <translation>所有通道都存储完毕，才有通道再次加载。</translation>
    </message>
    <message>
        <source>But __syncwarp does not replace __syncthreads. This block has two warps.</source>
        <translation>但 __syncwarp 不能代替 __syncthreads。这个线程块有两个线程束。</translation>
    </message>
    <message>
        <source>How many threads does __syncwarp wait for?</source>
        <translation>__syncwarp 等待多少个线程？</translation>
    </message>
    <message>
        <source>Its own warp’s, so a word of the other warp may not be there yet.</source>
        <translation>只等本线程束的线程，所以另一个线程束的字可能还没写好。</translation>
    </message>
    <message>
        <source>Streams and Hyper-Q</source>
        <translation>流与 Hyper-Q</translation>
    </message>
    <message>
        <source>What runs in order, what overlaps, and what one hardware queue used to cost.</source>
        <translation>什么按顺序执行，什么可以重叠，以及单个硬件队列曾经的代价。</translation>
    </message>
    <message>
        <source>A launch returns at once. The host works on, while the stream runs its kernels in order.</source>
        <translation>启动会立即返回。主机继续工作，流则按顺序运行其中的核函数。</translation>
    </message>
    <message>
        <source>The default stream waits for the other streams, and they wait for it.</source>
        <translation>默认流要等其他流，其他流也要等它。</translation>
    </message>
    <message>
        <source>Each second kernel waits for its first, and holds up the next stream behind it.</source>
        <translation>每个流的第二个核函数都要等第一个，并挡住排在后面的下一个流。</translation>
    </message>
    <message>
        <source>Only the true dependencies are left.</source>
        <translation>只剩下真正的依赖。</translation>
    </message>
    <message>
        <source>Moving data</source>
        <translation>数据传输</translation>
    </message>
    <message>
        <source>Host and device have memories of their own, and the way between them is narrow.</source>
        <translation>主机和设备各有自己的内存，两者之间的通路很窄。</translation>
    </message>
    <message>
        <source>A CUDA program allocates, copies in, launches, copies out and frees.</source>
        <translation>CUDA 程序的流程：分配、传入、启动、传出、释放。</translation>
    </message>
    <message>
        <source>For the largest copy, how many times as fast is pinned memory?</source>
        <translation>对最大的那次复制，锁页内存的速度是几倍？</translation>
    </message>
    <message>
        <source>And unified memory avoids no transfer: it moves pages on demand.</source>
        <translation>统一内存也省不掉传输：它按需迁移页面。</translation>
    </message>
    <message>
        <source>Cut the work into chunks, and one chunk can be copied while another is computed.</source>
        <translation>把工作切成若干段，就能一边复制一段，一边计算另一段。</translation>
    </message>
    <message>
        <source>A sum does one addition for each element that travels. Is the trip worth it?</source>
        <translation>求和时，每传输一个元素只做一次加法。这一趟值得吗？</translation>
    </message>
    <message>
        <source>Rung 7 knows the block size at compile time. The compiler can then unroll every loop.</source>
        <translation>第 7 级在编译时就知道线程块大小，编译器因此能展开所有循环。</translation>
    </message>
    <message>
        <source>Rung 9: within a warp, shuffles pass values from register to register, with no barrier.</source>
        <translation>第 9 级：在线程束内，洗牌指令直接在寄存器之间传值，无需屏障。</translation>
    </message>
    <message>
        <source>Hyper-Q gives the streams queues of their own: up to 32.</source>
        <translation>Hyper-Q 让各个流拥有自己的队列，最多 32 个。</translation>
    </message>
    <message>
        <source>An asynchronous copy may not have happened when its call returns. Wait before you read.</source>
        <translation>异步复制的调用返回时，复制可能还没有发生。读取之前要先等待。</translation>
    </message>
    <message>
        <source>Blocks queue for the SMs. This toy GPU holds 4 at once: one wave.</source>
        <translation>线程块排队等候 SM。这个玩具 GPU 一次容纳 4 个，即一波。</translation>
    </message>
    <message>
        <source>How many waves does a grid of 9 take?</source>
        <translation>有 9 个线程块的网格需要几波？</translation>
    </message>
    <message>
        <source>How many paths must it run if just one thread goes its own way?</source>
        <translation>如果只有一个线程走另一条路，它要执行几条路径？</translation>
    </message>
    <message>
        <source>Rung 4 took 4 blocks for these 256 elements. How many does rung 5 take?</source>
        <translation>第 4 级处理这 256 个元素用了 4 个线程块。第 5 级要用几个？</translation>
    </message>
    <message>
        <source>Rung 10 ends otherwise: each block will add its value to one cell, with an atomic.</source>
        <translation>第 10 级换一种收尾方式：每个线程块用原子操作把自己的值加到同一个单元。</translation>
    </message>
    <message>
        <source>How many launches does the whole sum take then?</source>
        <translation>那样整个求和需要启动几次？</translation>
    </message>
    <message>
        <source>How many findings are left with a __syncwarp after each step?</source>
        <translation>每一步之后加上 __syncwarp，检查器还会发现几个问题？</translation>
    </message>
    <message>
        <source>Different streams may overlap, if there is room. These four kernels are small.</source>
        <translation>只要有空间，不同的流就可能重叠。这四个核函数都很小。</translation>
    </message>
    <message>
        <source>16 small kernels in one stream. Before Hyper-Q, all streams shared one hardware queue.</source>
        <translation>一个流里有 16 个小核函数。在 Hyper-Q 之前，所有流共用一个硬件队列。</translation>
    </message>
    <message>
        <source>With that queue, how many kernel times do 8 streams of 2 take, issued stream by stream?</source>
        <translation>用这一个队列，8 个流各 2 个核函数、逐流提交，需要几个核函数时长？</translation>
    </message>
    <message>
        <source>How many kernel times do the same calls take then?</source>
        <translation>那样同样的调用需要几个核函数时长？</translation>
    </message>
    <message>
        <source>Why the same words can take one wavefront, or thirty-two.</source>
        <translation>为什么读同样多的字，有时一轮，有时要三十二轮。</translation>
    </message>
    <message>
        <source>Shared memory is cut into banks, word by word. A bank gives out one word a wavefront.</source>
        <translation>共享内存按字轮流分到各个存储体。每个存储体每轮送出一个字。</translation>
    </message>
    <message>
        <source>A warp reads a row of a 32 × 32 tile. How many wavefronts does that take?</source>
        <translation>线程束读取 32 × 32 分块的一行。需要几轮？</translation>
    </message>
    <message>
        <source>How many wavefronts?</source>
        <translation>需要几轮？</translation>
    </message>
    <message>
        <source>How many wavefronts does the column take now?</source>
        <translation>现在读一列需要几轮？</translation>
    </message>
    <message>
        <source>Two loads and a store each ask banks twice. How many wavefronts are lost?</source>
        <translation>两次加载和一次存储，每次都要访问存储体两轮。共浪费几轮？</translation>
    </message>
    <message>
        <source>The winner waits to reconverge with the losers, who wait for the winner.</source>
        <translation>胜者等着与败者汇合，败者又在等胜者。</translation>
    </message>
    <message>
        <source>How many kernel times would they take if each needed half the GPU?</source>
        <translation>如果每个都要占半张卡，它们一共需要几个核函数时长？</translation>
    </message>
    <message>
        <source>Two fit at once. Kernels that fill the GPU gain nothing from streams.</source>
        <translation>同时容得下两个。占满显卡的核函数从流中得不到好处。</translation>
    </message>
    <message>
        <source>The GPU’s copy engine reads pinned memory directly. Pageable memory is staged first.</source>
        <translation>显卡的复制引擎直接读取锁页内存。可分页内存要先经过中转。</translation>
    </message>
    <message>
        <source>With the data already on the GPU, it soon is. So keep data there for as long as you can.</source>
        <translation>如果数据已在显卡上，很快就值得了。所以要让数据尽量久地留在显卡上。</translation>
    </message>
    <message>
        <source>Rung 11: a load fetches 16 bytes, not 4. More is on its way from memory at once.</source>
        <translation>第 11 级：一次加载取 16 字节而不是 4 字节，同时在途的数据更多。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>A plain copy</source>
        <translation>普通复制</translation>
    </message>
    <message>
        <source>Naive</source>
        <translation>朴素</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>分块</translation>
    </message>
    <message>
        <source>Padded</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>cuBLAS</source>
        <translation>cuBLAS</translation>
    </message>
    <message>
        <source>Coalesced</source>
        <translation>合并访问</translation>
    </message>
    <message>
        <source>Four outputs a thread</source>
        <translation>每线程四个输出</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>CUB</source>
        <translation>CUB</translation>
    </message>
    <message>
        <source>Hillis-Steele, a block</source>
        <translation>Hillis-Steele（块内）</translation>
    </message>
    <message>
        <source>Blelloch, a block</source>
        <translation>Blelloch（块内）</translation>
    </message>
    <message>
        <source>Shuffles, a block</source>
        <translation>洗牌（块内）</translation>
    </message>
    <message>
        <source>Across blocks</source>
        <translation>跨线程块</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Global atomics</source>
        <translation>全局原子操作</translation>
    </message>
    <message>
        <source>Private bins</source>
        <translation>私有计数桶</translation>
    </message>
    <message>
        <source>Coarsened</source>
        <translation>粗化</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>直接计算</translation>
    </message>
    <message>
        <source>Constant mask</source>
        <translation>常量卷积核</translation>
    </message>
    <message>
        <source>Tile with halo</source>
        <translation>带光环的分块</translation>
    </message>
    <message>
        <source>Rows become columns, so either the reads or the writes are scattered. A tile mends that.</source>
        <translation>行变成列，所以读和写总有一个是分散的。分块可以解决。</translation>
    </message>
    <message>
        <source>One thread moves one element. A warp reads along a row of in, and writes down a column of out.</source>
        <translation>一个线程搬一个元素。线程束沿 in 的一行读取，沿 out 的一列写入。</translation>
    </message>
    <message>
        <source>Now the block reads its part into a tile in shared memory, and turns it there.</source>
        <translation>现在线程块把自己那部分读进共享内存的分块，在那里转置。</translation>
    </message>
    <message>
        <source>The naive write took 32 sectors. How many does the write from the tile take?</source>
        <translation>朴素的写入要 32 个扇区。从分块写出要多少个？</translation>
    </message>
    <message>
        <source>It runs along a row now. But the tile is read down a column.</source>
        <translation>现在它沿一行写入。但分块是按列读的。</translation>
    </message>
    <message>
        <source>A column of that tile lies in one bank, so its 32 words take 32 wavefronts.</source>
        <translation>分块的一列都在同一个存储体，所以 32 个字要 32 轮。</translation>
    </message>
    <message>
        <source>How many does it take with one spare word at the end of each row?</source>
        <translation>每行末尾多留一个字，要几轮？</translation>
    </message>
    <message>
        <source>That is all the difference: 33 for 32.</source>
        <translation>差别仅此而已：32 改成 33。</translation>
    </message>
    <message>
        <source>Padded is {speedup} times as fast as naive. A plain copy is {yardstick_speedup} times as fast again.</source>
        <translation>填充版的速度是朴素版的 {speedup} 倍。普通复制又是它的 {yardstick_speedup} 倍。</translation>
    </message>
    <message>
        <source>Your turn: transpose any matrix in 512 sectors, with no bank conflict.</source>
        <translation>轮到你了：用 512 个扇区转置任意矩阵，且没有存储体冲突。</translation>
    </message>
    <message>
        <source>Go through a padded tile, and check the bounds both of the read and of the write.</source>
        <translation>借助填充过的分块，读和写都要检查边界。</translation>
    </message>
    <message>
        <source>Each input is used many times. Coalesce it, share it in tiles, and keep it in registers.</source>
        <translation>每个输入都要用很多次。合并访问，用分块共享，再留在寄存器里。</translation>
    </message>
    <message>
        <source>A thread walks a row of A and a column of B. Here a warp’s lanes are on 32 different rows.</source>
        <translation>线程遍历 A 的一行和 B 的一列。这里线程束的各通道在 32 个不同的行上。</translation>
    </message>
    <message>
        <source>Give the lanes 32 columns instead. How many sectors does the costlier read take?</source>
        <translation>改为让各通道处理 32 列。开销较大的那次读取要多少个扇区？</translation>
    </message>
    <message>
        <source>They read along a row of B, and all share one element of A.</source>
        <translation>它们沿 B 的一行读取，并共用 A 的一个元素。</translation>
    </message>
    <message>
        <source>With tiles, each thread fetches one element of A and one of B. The whole block then uses them.</source>
        <translation>分块后，每个线程取 A 和 B 各一个元素，供整个线程块使用。</translation>
    </message>
    <message>
        <source>Then the tiles move on, across A and down B.</source>
        <translation>然后分块继续移动：在 A 中向右，在 B 中向下。</translation>
    </message>
    <message>
        <source>Two shared reads for each product are now the limit. With four outputs a thread, five serve four.</source>
        <translation>现在的瓶颈是每次乘法读两次共享内存。每线程四个输出时，读五次可乘四次。</translation>
    </message>
    <message>
        <source>The last rung is {speedup} times as fast as the first. cuBLAS is {yardstick_speedup} times as fast again.</source>
        <translation>最后一级的速度是第一级的 {speedup} 倍。cuBLAS 又是它的 {yardstick_speedup} 倍。</translation>
    </message>
    <message>
        <source>Your turn: multiply square matrices of any size through tiles, in 640 sectors.</source>
        <translation>轮到你了：用分块计算任意大小的方阵乘法，限 640 个扇区。</translation>
    </message>
    <message>
        <source>Tiles of 16 × 16. Put zeros in a tile where it overhangs the matrix, and let no thread leave early.</source>
        <translation>用 16 × 16 的分块。超出矩阵的地方填零，不要让任何线程提前退出。</translation>
    </message>
    <message>
        <source>Every running total at once: within a warp, a block, and then a whole grid.</source>
        <translation>一次求出所有前缀和：先在线程束内，再到线程块，最后到整个网格。</translation>
    </message>
    <message>
        <source>A scan gives each element the sum up to it. Hillis and Steele double the reach in each round.</source>
        <translation>扫描为每个元素求出到它为止的和。Hillis-Steele 算法每轮把跨度加倍。</translation>
    </message>
    <message>
        <source>Blelloch sums up a tree and hands the sums back down: fewer additions, but twice the rounds.</source>
        <translation>Blelloch 算法沿树向上求和，再向下分发：加法更少，轮数却多一倍。</translation>
    </message>
    <message>
        <source>Shuffles scan each warp in registers. Only the warps’ totals go through shared memory.</source>
        <translation>洗牌在寄存器中扫描每个线程束。只有各线程束的总和经过共享内存。</translation>
    </message>
    <message>
        <source>Hillis-Steele took 12 barriers a block. How many do these two blocks take in all?</source>
        <translation>Hillis-Steele 每个线程块要 12 次屏障。这两个线程块一共要几次？</translation>
    </message>
    <message>
        <source>Across blocks it takes three launches: scan each, scan their totals, and add those back.</source>
        <translation>跨线程块要启动三次：各自扫描，扫描各块的总和，再加回去。</translation>
    </message>
    <message>
        <source>That reads and writes the data twice. CUB’s scan is {yardstick_speedup} times as fast.</source>
        <translation>这样数据要读写两遍。CUB 的扫描速度是它的 {yardstick_speedup} 倍。</translation>
    </message>
    <message>
        <source>Your turn: scan one block’s elements, reading each from global memory only once.</source>
        <translation>轮到你了：扫描一个线程块的元素，每个元素只从全局内存读一次。</translation>
    </message>
    <message>
        <source>Load into shared memory. In each round, all must read before any writes.</source>
        <translation>先载入共享内存。每一轮都要等所有线程读完才能写。</translation>
    </message>
    <message>
        <source>Many threads, few bins. Atomics make it right, and private bins make it fast.</source>
        <translation>线程多，计数桶少。原子操作保证正确，私有计数桶带来速度。</translation>
    </message>
    <message>
        <source>Each thread adds 1 to its value’s bin. Atomics on one address have to take turns.</source>
        <translation>每个线程给自己的值所在的桶加 1。同一地址上的原子操作只能轮流进行。</translation>
    </message>
    <message>
        <source>So each block counts in shared memory first, and adds its bins to the global ones at the end.</source>
        <translation>所以每个线程块先在共享内存中计数，最后再加到全局的桶里。</translation>
    </message>
    <message>
        <source>There are 8 blocks and 8 bins. How many global atomics are left of the 512?</source>
        <translation>共有 8 个线程块和 8 个桶。512 次全局原子操作还剩多少次？</translation>
    </message>
    <message>
        <source>One for each bin of each block.</source>
        <translation>每个线程块的每个桶各一次。</translation>
    </message>
    <message>
        <source>Coarsening gives each thread several elements. Fewer blocks have fewer bins to merge.</source>
        <translation>粗化让每个线程处理多个元素。线程块少了，要合并的桶也少了。</translation>
    </message>
    <message>
        <source>On evenly spread values, the last rung is {speedup} times as fast as the first.</source>
        <translation>数值均匀分布时，最后一级的速度是第一级的 {speedup} 倍。</translation>
    </message>
    <message>
        <source>Your turn: these private bins give the wrong counts. Make them right.</source>
        <translation>轮到你了：这些私有计数桶的计数不对。请改正。</translation>
    </message>
    <message>
        <source>Shared memory does not start as zeros, and ++ is a read and then a write.</source>
        <translation>共享内存的初值不是零，而 ++ 是先读后写。</translation>
    </message>
    <message>
        <source>Neighbours share most of their inputs. Constant memory, a halo, and what caches do anyway.</source>
        <translation>相邻输出的输入大多相同。常量内存、光环，以及缓存本来就做的事。</translation>
    </message>
    <message>
        <source>Each output weighs the 5 × 5 inputs around it. So a block reads a little beyond its own part.</source>
        <translation>每个输出是周围 5 × 5 个输入的加权和。所以线程块读取的范围略大于自己那部分。</translation>
    </message>
    <message>
        <source>All lanes want the same weight. Constant memory hands one word to a whole warp at once.</source>
        <translation>所有通道都要同一个权重。常量内存一次就把一个字交给整个线程束。</translation>
    </message>
    <message>
        <source>The block can load its inputs once: its own 16 × 16, and a halo of two on every side.</source>
        <translation>线程块可以只加载一次输入：自己的 16 × 16，加上四周宽度为二的光环。</translation>
    </message>
    <message>
        <source>The halo asks for far fewer sectors. But a GPU’s caches had served most of those repeats anyway.</source>
        <translation>光环版请求的扇区少得多。但那些重复的读取本来大多由 GPU 的缓存满足。</translation>
    </message>
    <message>
        <source>Your turn: smooth a row through a tile with a halo, in 80 sectors.</source>
        <translation>轮到你了：用带光环的分块平滑一行数据，限 80 个扇区。</translation>
    </message>
    <message>
        <source>A tile of 132. The first two threads also load the two elements before it, and the two after.</source>
        <translation>分块长 132。头两个线程还要加载它前面和后面的各两个元素。</translation>
    </message>
    <message>
        <source>A tree has the same trouble. On the toy’s 4 banks, threads 0 to 3 ask for words 0, 2, 4 and 6.</source>
        <translation>归约树也有同样的麻烦。在玩具机器的 4 个存储体上，线程 0 到 3 请求第 0、2、4、6 个字。</translation>
    </message>
    <message>
        <source>Two each. Blelloch adds least, yet takes the most barriers, wavefronts and time.</source>
        <translation>各两次。Blelloch 的加法最少，但屏障、轮数和耗时都最多。</translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>将 %1相加</translation>
    </message>
    <message>
        <source>each add %1</source>
        <translation>各将 %1相加</translation>
    </message>
    <message>
        <source>keeps the smaller of %1</source>
        <translation>取 %1中的较小者</translation>
    </message>
    <message>
        <source>each keep the smaller of %1</source>
        <translation>各取 %1中的较小者</translation>
    </message>
    <message>
        <source>keeps the larger of %1</source>
        <translation>取 %1中的较大者</translation>
    </message>
    <message>
        <source>each keep the larger of %1</source>
        <translation>各取 %1中的较大者</translation>
    </message>
    <message>
        <source>load</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>store</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>threads %1 and %2</source>
        <translation>线程 %1 和 %2</translation>
    </message>
    <message>
        <source>threads %1–%2</source>
        <translation>线程 %1–%2</translation>
    </message>
    <message>
        <source>threads %1, %2 … %3</source>
        <translation>线程 %1、%2 … %3</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>a pair %1 apart in %2</source>
        <translation>%2 里相距 %1 的两个值</translation>
    </message>
    <message>
        <source>one value of %1</source>
        <translation>%1 的一个值</translation>
    </message>
    <message>
        <source>%1 values of %2</source>
        <translation>%2 的 %1 个值</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>each read %1</source>
        <translation>各读取 %1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>the lane %1 away</source>
        <translation>相距 %1 的通道</translation>
    </message>
    <message>
        <source>another lane</source>
        <translation>另一通道</translation>
    </message>
    <message>
        <source>shuffles in a value from %1</source>
        <translation>用洗牌从%1取值</translation>
    </message>
    <message>
        <source>shuffle in a value from %1</source>
        <translation>用洗牌从%1取值</translation>
    </message>
    <message>
        <source>writes %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>write %1</source>
        <translation>写入 %1</translation>
    </message>
    <message>
        <source>thread %1 writes %2</source>
        <translation>由线程 %1 写入 %2</translation>
    </message>
    <message>
        <source>%1 of them write %2</source>
        <translation>其中 %1 个写入 %2</translation>
    </message>
    <message>
        <source>updates %1 atomically</source>
        <translation>以原子操作更新 %1</translation>
    </message>
    <message>
        <source>thread %1 updates %2 atomically</source>
        <translation>由线程 %1 以原子操作更新 %2</translation>
    </message>
    <message>
        <source>update %1 atomically</source>
        <translation>以原子操作更新 %1</translation>
    </message>
    <message>
        <source>keeps the result in a register</source>
        <translation>把结果留在寄存器中</translation>
    </message>
    <message>
        <source>keep the result in a register</source>
        <translation>把结果留在寄存器中</translation>
    </message>
    <message>
        <source>%1 warps diverge.</source>
        <translation>%1 个线程束发生分化。</translation>
    </message>
    <message>
        <source>The rest of warp %1 waits.</source>
        <translation>线程束 %1 的其余通道在等待。</translation>
    </message>
    <message>
        <source>None of this reaches the result.</source>
        <translation>这些值都不会计入结果。</translation>
    </message>
    <message>
        <source>Only one of their values reaches the result.</source>
        <translation>其中只有一个值会计入结果。</translation>
    </message>
    <message>
        <source>Only %1 of their values reach the result.</source>
        <translation>其中只有 %1 个值会计入结果。</translation>
    </message>
    <message>
        <source>warp %1 has nothing to do</source>
        <translation>线程束 %1 无事可做</translation>
    </message>
    <message>
        <source>warp %1 works with %2 of its lanes</source>
        <translation>线程束 %1 有 %2 个通道工作</translation>
    </message>
    <message>
        <source>%1 and goes on: no barrier holds it.</source>
        <translation>%1，随后继续执行：没有屏障拦住它。</translation>
    </message>
    <message>
        <source>%1 and is the last to reach the barrier on line %2, so all go on.</source>
        <translation>%1，并最后一个到达第 %2 行的屏障，于是全体继续。</translation>
    </message>
    <message>
        <source>%1, then waits at the barrier on line %2 for %3 more.</source>
        <translation>%1，随后在第 %2 行的屏障处等待另外 %3 个线程束。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: no thread moves a value.</source>
        <translation>%1：没有线程传送数据。</translation>
    </message>
    <message>
        <source>%1: %2 %3.</source>
        <translation>%1：%2 %3。</translation>
    </message>
    <message>
        <source>%1 more accesses are not drawn.</source>
        <translation>另有 %1 次访问未画出。</translation>
    </message>
    <message>
        <source>The block goes on, but the picture ends here.</source>
        <translation>线程块还在继续执行，但图到此为止。</translation>
    </message>
    <message>
        <source>takes %1 from lane %2</source>
        <translation>从通道 %2 取得 %1</translation>
    </message>
    <message>
        <source>reads %1 = %2</source>
        <translation>读取 %1 = %2</translation>
    </message>
    <message>
        <source>writes %1 = %2</source>
        <translation>写入 %1 = %2</translation>
    </message>
    <message>
        <source>atomically leaves %1 = %2</source>
        <translation>原子操作后 %1 = %2</translation>
    </message>
    <message>
        <source>Thread %1: warp %2, lane %3</source>
        <translation>线程 %1：线程束 %2，通道 %3</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>idle in this step</source>
        <translation>本步空闲</translation>
    </message>
    <message>
        <source>goes on with its own earlier value</source>
        <translation>沿用自己先前的值</translation>
    </message>
    <message>
        <source>its value never reaches the result</source>
        <translation>它的值不会计入结果</translation>
    </message>
    <message>
        <source>made of more inputs than can be followed</source>
        <translation>来源输入太多，无法追踪</translation>
    </message>
    <message>
        <source>made of no input element</source>
        <translation>不含任何输入元素</translation>
    </message>
    <message>
        <source>made of input %1</source>
        <translation>来自输入 %1</translation>
    </message>
    <message>
        <source>made of inputs %1 and %2</source>
        <translation>来自输入 %1 和 %2</translation>
    </message>
    <message>
        <source>made of %1 inputs between %2 and %3</source>
        <translation>来自 %2 到 %3 之间的 %1 个输入</translation>
    </message>
    <message>
        <source>made of %1 inputs: %2, %3 … %4</source>
        <translation>来自 %1 个输入：%2、%3 … %4</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1 and %2 share bank %3, which takes %4 wavefronts.</source>
        <translation>%1 和 %2 同在存储体 %3，需要 %4 轮。</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>A built-in kernel; &apos;warpwalk-cli variants&apos; lists them.</source>
        <translation>内置核函数；可用“warpwalk-cli variants”列出。</translation>
    </message>
    <message>
        <source>A .cu file of your own.</source>
        <translation>你自己的 .cu 文件。</translation>
    </message>
    <message>
        <source>Which of its kernels, such as ns::sum&lt;float,256&gt;.</source>
        <translation>使用其中哪个核函数，如 ns::sum&lt;float,256&gt;。</translation>
    </message>
    <message>
        <source>Its arguments in order: in, in2, out, n, scratch, work, partials or a number.</source>
        <translation>按顺序给出实参：in、in2、out、n、scratch、work、partials 或一个数。</translation>
    </message>
    <message>
        <source>Its dynamic shared memory.</source>
        <translation>动态共享内存的大小。</translation>
    </message>
    <message>
        <source>The elements of its output.</source>
        <translation>输出的元素数。</translation>
    </message>
    <message>
        <source>The elements of the input.</source>
        <translation>输入的元素数。</translation>
    </message>
    <message>
        <source>The threads of a block.</source>
        <translation>每个线程块的线程数。</translation>
    </message>
    <message>
        <source>The blocks of the grid; automatic if left out.</source>
        <translation>网格的线程块数；省略则自动决定。</translation>
    </message>
    <message>
        <source>i32, f32 or f64.</source>
        <translation>i32、f32 或 f64。</translation>
    </message>
    <message>
        <source>digits, ones, iota, negiota, random:SEED, or a text or CSV file of numbers.</source>
        <translation>digits、ones、iota、negiota、random:SEED，或含有数值的文本或 CSV 文件。</translation>
    </message>
    <message>
        <source>That file&apos;s column: its heading, its number from 1, or all.</source>
        <translation>该文件的列：列标题、从 1 起的列号，或 all。</translation>
    </message>
    <message>
        <source>Between its cells, where that is in doubt: tab, semicolon, bar, comma, space or none.</source>
        <translation>有歧义时指定分隔符：tab、semicolon、bar、comma、space 或 none。</translation>
    </message>
    <message>
        <source>Its decimal mark, where that is in doubt: point or comma.</source>
        <translation>有歧义时指定小数点符号：point 或 comma。</translation>
    </message>
    <message>
        <source>auto, sim or gpu.</source>
        <translation>auto、sim 或 gpu。</translation>
    </message>
    <message>
        <source>volta or lockstep.</source>
        <translation>volta 或 lockstep。</translation>
    </message>
    <message>
        <source>Interleave warps and blocks in another order.</source>
        <translation>以另一种顺序交错执行线程束和线程块。</translation>
    </message>
    <message>
        <source>The compute capability to compile for, such as 80.</source>
        <translation>编译目标的计算能力，如 80。</translation>
    </message>
    <message>
        <source>The block whose steps are traced.</source>
        <translation>要跟踪其步骤的线程块。</translation>
    </message>
    <message>
        <source>Look for no races, undefined values or lost inputs.</source>
        <translation>不检查竞争、未定义值和遗漏的输入。</translation>
    </message>
    <message>
        <source>Send the kernel to the GPU even if the interpreter saw it hang or leave its memory.</source>
        <translation>即使解释器发现核函数挂起或越界，也把它送上 GPU。</translation>
    </message>
    <message>
        <source>sum, min, max or dot. For a source also none, or auto, which is its default.</source>
        <translation>sum、min、max 或 dot。对源文件还可用 none 或 auto（默认）。</translation>
    </message>
    <message>
        <source>The GPU whose limits the interpreter keeps to, or toy for warps of 4 lanes and 4 banks.</source>
        <translation>解释器遵守哪款显卡的限制；toy 表示每个线程束 4 个通道、4 个存储体。</translation>
    </message>
</context>
<context>
    <name>ProgramWords</name>
    <message>
        <source>%1, which nothing has written</source>
        <translation>%1（从未被写入）</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>它读取 %1。</translation>
    </message>
    <message>
        <source>It writes %1.</source>
        <translation>它写入 %1。</translation>
    </message>
    <message>
        <source>Its warp&apos;s atomics leave %1.</source>
        <translation>其线程束的原子操作使 %1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>All blocks of %1 have finished. The arrays are as the launch leaves them.</source>
        <translation>%1 的所有线程块都已结束。数组显示的是本次启动结束时的内容。</translation>
    </message>
    <message>
        <source>Block %1 has finished. One more step shows what all the blocks leave.</source>
        <translation>线程块 %1 已结束。再走一步可以看到所有线程块的结果。</translation>
    </message>
    <message>
        <source>The block goes on, but its trace ends here, at the limit.</source>
        <translation>线程块还在继续，但跟踪记录已达上限，到此为止。</translation>
    </message>
    <message>
        <source>Block %1 gets no further: see the findings.</source>
        <translation>线程块 %1 无法继续：请查看问题列表。</translation>
    </message>
    <message>
        <source>Thread %1 is about to run line %2.</source>
        <translation>线程 %1 即将执行第 %2 行。</translation>
    </message>
    <message>
        <source>Its warp meets a fault here: %1.</source>
        <translation>其线程束在这里出错：%1。</translation>
    </message>
    <message>
        <source>It waits here for the rest of its block.</source>
        <translation>它在这里等待块内其余线程。</translation>
    </message>
    <message>
        <source>Only %1 of its warp&apos;s %2 lanes take part.</source>
        <translation>其线程束的 %2 个通道中只有 %1 个参与。</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已中止</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>sectors in %1: %2 → %3</source>
        <translation>%1 的扇区：%2 → %3</translation>
    </message>
    <message>
        <source>bank conflicts in %1: %2 → %3</source>
        <translation>%1 的存储体冲突：%2 → %3</translation>
    </message>
    <message>
        <source>warp instructions in %1: %2 → %3</source>
        <translation>%1 的线程束指令：%2 → %3</translation>
    </message>
    <message>
        <source>Fewer than in the last run.</source>
        <translation>比上次运行少。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>More than in the last run.</source>
        <translation>比上次运行多。</translation>
    </message>
    <message>
        <source>As a result: %1</source>
        <translation>由此导致：%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <translation>%1：%2. {1,?}</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已中止。</translation>
    </message>
    <message>
        <source>No findings.</source>
        <translation>没有发现问题。</translation>
    </message>
    <message>
        <source>Whether its answer is right, only its own output can tell.</source>
        <translation>结果是否正确，只能看程序自己的输出。</translation>
    </message>
    <message>
        <source>It printed last:</source>
        <translation>最后一行输出：</translation>
    </message>
    <message>
        <source>Note.</source>
        <translation>提示。</translation>
    </message>
    <message>
        <source>Thread %1 reads it on line %2.</source>
        <translation>线程 %1 在第 %2 行读取它。</translation>
    </message>
    <message>
        <source>Thread %1 writes it on line %2.</source>
        <translation>线程 %1 在第 %2 行写入它。</translation>
    </message>
    <message>
        <source>Thread %1 updates it by an atomic on line %2.</source>
        <translation>线程 %1 在第 %2 行用原子操作更新它。</translation>
    </message>
    <message>
        <source>Before this launch:</source>
        <translation>本次启动之前：</translation>
    </message>
    <message>
        <source>%1 of block %2 in launch %3 (%4)</source>
        <translation>%1（第 %3 次启动 %4，线程块 %2）</translation>
    </message>
    <message>
        <source>%1 wrote it on line %2.</source>
        <translation>%1 在第 %2 行写入了它。</translation>
    </message>
    <message>
        <source>Host code, or its initialiser, gave it its value.</source>
        <translation>它的值来自主机代码或初始值。</translation>
    </message>
    <message>
        <source>Something wrote it that this run did not keep.</source>
        <translation>写入它的操作没有保留在本次运行的记录中。</translation>
    </message>
    <message>
        <source>Nothing had changed it since it was allocated.</source>
        <translation>自分配以来没有任何操作改变过它。</translation>
    </message>
    <message>
        <source>%1 of block %2</source>
        <translation>%1（线程块 %2）</translation>
    </message>
    <message>
        <source>This value:</source>
        <translation>当前值：</translation>
    </message>
    <message>
        <source>No thread has written it yet.</source>
        <translation>还没有线程写入它。</translation>
    </message>
    <message>
        <source>Looking through the whole launch…</source>
        <translation>正在查看整次启动…</translation>
    </message>
    <message>
        <source>In this block:</source>
        <translation>在本线程块中：</translation>
    </message>
    <message>
        <source>reads %1, writes %2.</source>
        <translation>读 %1 次，写 %2 次。</translation>
    </message>
    <message>
        <source>In the whole launch:</source>
        <translation>在整次启动中：</translation>
    </message>
</context>
<context>
    <name>Sides</name>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
</context>
<context>
    <name>StreamLayout</name>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>队列 %1</translation>
    </message>
    <message>
        <source>copy-in engine</source>
        <translation>传入引擎</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>copy-out engine</source>
        <translation>传出引擎</translation>
    </message>
    <message>
        <source>CPU work</source>
        <translation>CPU 工作</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>waits for the GPU</source>
        <translation>等待显卡</translation>
    </message>
</context>
<context>
    <name>StreamStory</name>
    <message>
        <source>modelled</source>
        <translation>模型推算</translation>
    </message>
    <message>
        <source>The program is empty. Add a call, or choose an example.</source>
        <translation>程序是空的。请添加调用，或选择一个示例。</translation>
    </message>
    <message>
        <source>A call only puts work into a stream, and returns at once. Calls queued before any work is done: %1.</source>
        <translation>调用只是把工作放入流，随即返回。在任何工作完成之前，已有 %1 个调用入队。</translation>
    </message>
    <message>
        <source>A launch took %1 and its kernel %2, %3.</source>
        <translation>一次启动用时 %1，其核函数用时 %2（%3）。</translation>
    </message>
    <message>
        <source>The host is free.</source>
        <translation>主机空闲。</translation>
    </message>
    <message>
        <source>The host does its own work.</source>
        <translation>主机在做自己的工作。</translation>
    </message>
    <message>
        <source>The host waits.</source>
        <translation>主机在等待。</translation>
    </message>
    <message>
        <source>%1 runs.</source>
        <translation>%1 正在运行。</translation>
    </message>
    <message>
        <source>%1 and %2 run together.</source>
        <translation>%1 和 %2 同时运行。</translation>
    </message>
    <message>
        <source>%1 run together.</source>
        <translation>%1 同时运行。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 operations run together.</source>
        <translation>%1 个操作同时运行。</translation>
    </message>
    <message>
        <source>With no overlap at all, it would be %1.</source>
        <translation>若完全不重叠，则为 %1。</translation>
    </message>
    <message>
        <source>Kernel times in all: %1 modelled, %2 %3.</source>
        <translation>总用时（以核函数时长计）：模型推算为 %1，显卡上为 %2（%3）。</translation>
    </message>
    <message>
        <source>Kernel times in all: %1, modelled.</source>
        <translation>总用时：%1 个核函数时长（模型推算）。</translation>
    </message>
    <message>
        <source>%1 waits for %2, because one stream runs in order.</source>
        <translation>%1 等待 %2，因为同一个流按顺序执行。</translation>
    </message>
    <message>
        <source>%1 waits for %2, which went into the default stream before it.</source>
        <translation>%1 等待 %2，后者先于它进入了默认流。</translation>
    </message>
    <message>
        <source>%1 is in the default stream, so it waits for all earlier work, such as %2.</source>
        <translation>%1 在默认流中，所以要等待之前的所有工作，如 %2。</translation>
    </message>
    <message>
        <source>%1 waits until %2 reaches event %3.</source>
        <translation>%1 要等到事件 %3 发生（%2）。</translation>
    </message>
    <message>
        <source>%1 is ready, but stuck behind %2 in a shared hardware queue: a false dependency.</source>
        <translation>%1 已就绪，却在共用的硬件队列中被 %2 挡住：这是伪依赖。</translation>
    </message>
    <message>
        <source>%1 is ready, but the SMs have no room for its blocks.</source>
        <translation>%1 已就绪，但 SM 上容不下它的线程块。</translation>
    </message>
    <message>
        <source>%1 is ready, but %2 has the copy engine.</source>
        <translation>%1 已就绪，但复制引擎被 %2 占用。</translation>
    </message>
    <message>
        <source>The host waits for %1.</source>
        <translation>主机等待 %1。</translation>
    </message>
    <message>
        <source>Not all blocks of %1 find room at once, so the rest run in a second wave.</source>
        <translation>%1 的线程块无法同时容纳，其余的在第二波运行。</translation>
    </message>
    <message>
        <source>waits for event %1</source>
        <translation>等待事件 %1</translation>
    </message>
    <message>
        <source>behind %1</source>
        <translation>被 %1 挡住</translation>
    </message>
    <message>
        <source>no room</source>
        <translation>SM 已满</translation>
    </message>
    <message>
        <source>engine busy</source>
        <translation>引擎忙</translation>
    </message>
    <message>
        <source>waits for %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>No record of this event comes before it, so it waits for nothing.</source>
        <translation>此前没有记录过该事件，所以它不等待任何工作。</translation>
    </message>
    <message>
        <source>From %1 to %2, %3.</source>
        <translation>从 %1 到 %2（%3）。</translation>
    </message>
    <message>
        <source>In%1</source>
        <translation>入%1</translation>
    </message>
    <message>
        <source>Out%1</source>
        <translation>出%1</translation>
    </message>
    <message>
        <source>record %1</source>
        <translation>记录 %1</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translation>等待 %1</translation>
    </message>
    <message>
        <source>sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>sync all</source>
        <translation>全部同步</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>A kernel of one block, in %1.</source>
        <translation>只有一个线程块的核函数（%1）。</translation>
    </message>
    <message>
        <source>Event %1 marks this point of %2.</source>
        <translation>事件 %1 标记了这一位置（%2）。</translation>
    </message>
    <message>
        <source>Later work in %1 waits for event %2.</source>
        <translation>%1：后续工作要等待事件 %2。</translation>
    </message>
    <message>
        <source>The host waits until %1 has done its work.</source>
        <translation>主机等待，直到工作完成（%1）。</translation>
    </message>
    <message>
        <source>The host does work of its own for one kernel time.</source>
        <translation>主机做自己的工作，用时一个核函数时长。</translation>
    </message>
    <message>
        <source>default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>the default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>The host begins by itself: nothing has been sent to the GPU yet.</source>
        <translation>主机先独自运行：还没有向显卡发送任何工作。</translation>
    </message>
    <message>
        <source>The GPU is idle.</source>
        <translation>显卡空闲。</translation>
    </message>
    <message>
        <source>A kernel that fills half the GPU, in %1.</source>
        <translation>占用半张显卡的核函数（%1）。</translation>
    </message>
    <message>
        <source>A kernel that fills the GPU, in %1.</source>
        <translation>占满显卡的核函数（%1）。</translation>
    </message>
    <message>
        <source>A copy from pinned memory to the GPU, in %1.</source>
        <translation>从锁页内存到显卡的复制（%1）。</translation>
    </message>
    <message>
        <source>A copy from the GPU to pinned memory, in %1.</source>
        <translation>从显卡到锁页内存的复制（%1）。</translation>
    </message>
    <message>
        <source>The host waits for all work.</source>
        <translation>主机等待全部工作完成。</translation>
    </message>
</context>
<context>
    <name>SweepText</name>
    <message>
        <source>measured on %1</source>
        <translation>实测于 %1</translation>
    </message>
    <message>
        <source>recorded on %1</source>
        <translation>录制于 %1</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>每块 %1 线程</translation>
    </message>
    <message>
        <source>its own block</source>
        <translation>自选线程块</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>nearest %1: %2</source>
        <translation>最接近的数据（%1）：%2</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>%1 %2 of %3 elements, grid %4, block %5</source>
        <translation>%1 %2，%3 个元素，网格 %4，线程块 %5</translation>
    </message>
    <message>
        <source>%1 (spread %2), %3, %4</source>
        <translation>%1（波动 %2），%3，%4</translation>
    </message>
    <message>
        <source>Not timed yet.</source>
        <translation>尚未计时。</translation>
    </message>
    <message>
        <source>Click to watch this launch.</source>
        <translation>点击观看此次启动。</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>spread</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>CUB microseconds</source>
        <translation>CUB 微秒</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>To edit this kernel and have it marked, open the lesson in Warpwalk.</source>
        <translation>要编辑这个核函数并评分，请在 Warpwalk 中打开本课。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>your guess</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>✓ Yes.</source>
        <translation>✓ 对。</translation>
    </message>
    <message>
        <source>✗ You said %1.</source>
        <translation>✗ 你的答案是 %1。</translation>
    </message>
</context>
<context>
    <name>ww::Engine</name>
    <message>
        <source>Name a command.
%2</source>
        <translation>请指定命令。
%2</translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;.
%2</source>
        <translation>没有“%1”这个命令。
%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no option.</source>
        <translation>“%1”不属于任何选项。</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos; here. Choose from %3.</source>
        <translation>这里的 --%1 不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>No file can be written at %1.</source>
        <translation>无法在 %1 写入文件。</translation>
    </message>
    <message>
        <source>Give --variant NAME or --source FILE.</source>
        <translation>请给出 --variant NAME 或 --source FILE。</translation>
    </message>
    <message>
        <source>--type is %1, but the kernel&apos;s input is declared %2.</source>
        <translation>--type 是 %1，但核函数的输入声明为 %2。</translation>
    </message>
    <message>
        <source>These options leave nothing to measure.</source>
        <translation>按这些选项，没有可测量的内容。</translation>
    </message>
    <message>
        <source>Give either --program, or --streams and --kernels.</source>
        <translation>请给出 --program，或者给出 --streams 和 --kernels。</translation>
    </message>
    <message>
        <source>The program has no calls.</source>
        <translation>程序中没有调用。</translation>
    </message>
    <message>
        <source>Give --recording or --backend gpu, not both.</source>
        <translation>--recording 和 --backend gpu 只能二选一。</translation>
    </message>
    <message>
        <source>Give --csv or --json, not both.</source>
        <translation>--csv 和 --json 只能二选一。</translation>
    </message>
    <message>
        <source>%1 gives %2 where the CPU gives %3 (%4 %5, n = %6).</source>
        <translation>%1 得到 %2，而 CPU 得到 %3（%4 %5，n = %6）。</translation>
    </message>
    <message>
        <source>Checking on the CPU</source>
        <translation>正在用 CPU 校验</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>正在编译</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>正在为 %1 计时</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>Measuring on the GPU</source>
        <translation>正在 GPU 上测量</translation>
    </message>
    <message>
        <source>The run on the GPU was stopped at its limit of %1 s.</source>
        <translation>GPU 上的运行达到 %1 秒的时限，已被终止。</translation>
    </message>
    <message>
        <source>A message to or from the GPU&apos;s process is cut short.</source>
        <translation>与 GPU 进程之间的消息不完整。</translation>
    </message>
    <message>
        <source>The compiler stopped without an answer.</source>
        <translation>编译器已停止，没有给出结果。</translation>
    </message>
    <message>
        <source>Compiling was stopped after %1 seconds.</source>
        <translation>编译在 %1 秒后被终止。</translation>
    </message>
    <message>
        <source>A temporary file for nvcc cannot be written: %1</source>
        <translation>无法写入 nvcc 的临时文件：%1</translation>
    </message>
    <message>
        <source>Something in { } was expected.</source>
        <translation>此处应为 { } 括起的内容。</translation>
    </message>
    <message>
        <source>There is no field &apos;%1&apos;. The fields are: %2.</source>
        <translation>没有“%1”这个字段。字段有：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a text of 1 to %2 characters.</source>
        <translation>“%1”必须是 1 到 %2 个字符的文本。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number from 0, or &quot;last&quot;.</source>
        <translation>“%1”必须是从 0 起的整数，或 &quot;last&quot;。</translation>
    </message>
    <message>
        <source>&apos;set&apos; must hold names and values in { }.</source>
        <translation>“set”必须是 { } 括起的名称和值。</translation>
    </message>
    <message>
        <source>The setting &apos;%1&apos; must be a text or a number.</source>
        <translation>设置“%1”必须是文本或数字。</translation>
    </message>
    <message>
        <source>A stop with a &apos;hint&apos; is an exercise: it needs a &apos;source&apos; on the reduction page, and cannot have an &apos;ask&apos;.</source>
        <translation>带“hint”的站是练习：它需要归约页上的“source”，且不能有“ask”。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The JSON breaks off near line %1: %2.</source>
        <translation>JSON 在第 %1 行附近中断：%2。</translation>
    </message>
    <message>
        <source>This is not a lesson: it needs a &apos;format&apos; and &apos;stops&apos;.</source>
        <translation>这不是课程文件：它需要“format”和“stops”。</translation>
    </message>
    <message>
        <source>This lesson is of format %1, and this Warpwalk reads format %2.</source>
        <translation>此课程的格式为 %1，而此版本的 Warpwalk 读取格式 %2。</translation>
    </message>
    <message>
        <source>&apos;stops&apos; must be a list of 1 to %1 stops.</source>
        <translation>“stops”必须是含 1 到 %1 站的列表。</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>第 %1 站：%2</translation>
    </message>
    <message>
        <source>The lesson &apos;%1&apos; is no file, and none of %2.</source>
        <translation>课程“%1”既不是文件，也不是 %2 之一。</translation>
    </message>
    <message>
        <source>The result differs from the CPU&apos;s.</source>
        <translation>结果与 CPU 的不同。</translation>
    </message>
    <message>
        <source>--%1 cannot be &apos;%2&apos;. Choose from %3.</source>
        <translation>--%1 不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>%1 is too large.</source>
        <translation>%1 太大。</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1：%2</translation>
    </message>
    <message>
        <source>Reading the numbers</source>
        <translation>正在读取数值</translation>
    </message>
    <message>
        <source>Line %1: the mark in &apos;%2&apos; could set off decimals or thousands. Name the decimal mark: point or comma.</source>
        <translation>第 %1 行：“%2”中的符号可能是小数点，也可能是千位分隔符。请指定小数点符号：point 或 comma。</translation>
    </message>
    <message>
        <source>Line %1: &apos;%2&apos; is not a plain, finite number.</source>
        <translation>第 %1 行：“%2”不是普通的有限数值。</translation>
    </message>
    <message>
        <source>Line %1: &apos;%2&apos; has a decimal point, but the numbers are read with a decimal comma.</source>
        <translation>第 %1 行：“%2”用句点作小数点，但当前按逗号作小数点读取。</translation>
    </message>
    <message>
        <source>Line %1: &apos;%2&apos; has a decimal comma, but the numbers are read with a decimal point.</source>
        <translation>第 %1 行：“%2”用逗号作小数点，但当前按句点作小数点读取。</translation>
    </message>
    <message>
        <source>Line %1 is labelled &apos;%2&apos;, so it repeats the other rows. Remove it, or rename it if it is data.</source>
        <translation>第 %1 行标为“%2”，与其他各行重复。请删除它；如果它是数据，请改名。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but the table has %3 columns.</source>
        <translation>第 %1 行有 %2 个单元格，但表格有 %3 列。</translation>
    </message>
    <message>
        <source>Line %1: &apos;%2&apos; is neither a number nor clearly a heading.</source>
        <translation>第 %1 行：“%2”不是数值，也不像是标题。</translation>
    </message>
    <message>
        <source>Blank lines, such as line %1, are passed over.</source>
        <translation>已跳过空行，如第 %1 行。</translation>
    </message>
    <message>
        <source>The number on line %1 equals the sum of the others. If it is a total, remove it.</source>
        <translation>第 %1 行的数等于其余各数之和。如果它是合计，请删除。</translation>
    </message>
    <message>
        <source>Line %1 has an empty cell where a number should be. Fill it in, or remove the line.</source>
        <translation>第 %1 行应有数值的单元格是空的。请填上，或删除该行。</translation>
    </message>
    <message>
        <source>Line %1 has no label and holds the sum of the rows above. Remove it.</source>
        <translation>第 %1 行没有标签，且是上方各行之和。请删除它。</translation>
    </message>
    <message>
        <source>%1 is not a whole recording from &apos;warpwalk-cli record&apos;.</source>
        <translation>%1 不是“warpwalk-cli record”生成的完整录制文件。</translation>
    </message>
    <message>
        <source>%1 is a recording of format %2, and this Warpwalk reads format %3.</source>
        <translation>录制文件 %1 的格式为 %2，而此版本的 Warpwalk 读取格式 %3。</translation>
    </message>
    <message>
        <source>The recording %1 has a missing or impossible &apos;%2&apos;.</source>
        <translation>录制文件 %1 中的“%2”缺失或无效。</translation>
    </message>
    <message>
        <source>The input &apos;%1&apos; is no file, and none of digits, ones, iota, negiota and random:SEED.</source>
        <translation>输入“%1”既不是文件，也不是 digits、ones、iota、negiota、random:SEED 之一。</translation>
    </message>
    <message>
        <source>Give --variant or --source, not both.</source>
        <translation>--variant 和 --source 只能二选一。</translation>
    </message>
    <message>
        <source>--%1 needs --source.</source>
        <translation>--%1 需要 --source。</translation>
    </message>
    <message>
        <source>--%1 needs --input FILE.</source>
        <translation>--%1 需要 --input FILE。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is none of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>There are no numbers.</source>
        <translation>没有数值。</translation>
    </message>
    <message>
        <source>There is no such setting here.</source>
        <translation>这里没有这项设置。</translation>
    </message>
    <message>
        <source>The setting &apos;%1&apos;: %2</source>
        <translation>设置“%1”：%2</translation>
    </message>
    <message>
        <source>It was not sent to the GPU: its launches never get down to one value.</source>
        <translation>未送上 GPU：无论启动多少次，它都无法归约到一个值。</translation>
    </message>
    <message>
        <source>It was not sent to the GPU: it waits for other blocks, and is too large to check that the wait ends.</source>
        <translation>未送上 GPU：它会等待其他线程块，而规模太大，无法确认等待会结束。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Tried on %1 elements: %2</source>
        <translation>用 %1 个元素测试：%2</translation>
    </message>
    <message>
        <source>Line %1: &apos;%2&apos; could be one number or several. Name the separator: none for one number a line, or %3.</source>
        <translation>第 %1 行：“%2”可能是一个数，也可能是几个数。请指定分隔符：每行一个数用 none，否则用 %3。</translation>
    </message>
    <message>
        <source>This is not plain text. Save it as CSV in UTF-8.</source>
        <translation>这不是纯文本。请另存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
        <source>There are no numbers up to line %1, which begins &apos;%2&apos;.</source>
        <translation>直到第 %1 行（以“%2”开头）都没有数值。</translation>
    </message>
    <message>
        <source>There are no numbers under the headings on line %1.</source>
        <translation>第 %1 行的标题下没有数值。</translation>
    </message>
    <message>
        <source>Line %1 has %2 columns. Choose one by name or number, or all: %3.</source>
        <translation>第 %1 行有 %2 列。请按名称或列号选择一列，或选 all：%3。</translation>
    </message>
    <message>
        <source>There is no column &apos;%1&apos;. The columns are %2.</source>
        <translation>没有“%1”这一列。各列为：%2。</translation>
    </message>
    <message>
        <source>Several columns are called &apos;%1&apos;. Choose by number: %2.</source>
        <translation>有多列名为“%1”。请按列号选择：%2。</translation>
    </message>
    <message>
        <source>Line %1 has more than the limit of %2 cells. Give one number a line.</source>
        <translation>第 %1 行超过了 %2 个单元格的上限。请每行写一个数。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not a draft of format %2.</source>
        <translation>%1 不是格式为 %2 的草稿。</translation>
    </message>
    <message>
        <source>Compiling for the %1</source>
        <translation>正在为 %1 编译</translation>
    </message>
    <message>
        <source>Counting %1</source>
        <translation>正在统计 %1</translation>
    </message>
    <message>
        <source>--language takes en or zh_CN, not &apos;%1&apos;.</source>
        <translation>--language 只接受 en 或 zh_CN，不能是“%1”。</translation>
    </message>
    <message>
        <source>There is no lesson &apos;%1&apos;.</source>
        <translation>没有“%1”这门课程。</translation>
    </message>
    <message>
        <source>There is no step %1: this picture has %2, counted from 0.</source>
        <translation>没有第 %1 步：此图共 %2 步，从 0 起计。</translation>
    </message>
    <message>
        <source>Cannot write the picture to &apos;%1&apos;. Its folder must exist, and its name should end in .png.</source>
        <translation>无法把图片写入“%1”。所在文件夹必须存在，文件名应以 .png 结尾。</translation>
    </message>
    <message>
        <source>There is no page &apos;%1&apos;. The pages are: %2.</source>
        <translation>没有“%1”这个页面。页面有：%2。</translation>
    </message>
    <message>
        <source>--size takes WIDTHxHEIGHT from 1024x640 to 7680x4320, not &apos;%1&apos;.</source>
        <translation>--size 的格式为 宽x高，范围从 1024x640 到 7680x4320，不能是“%1”。</translation>
    </message>
    <message>
        <source>There is no display &apos;%1&apos;. The displays are: %2.</source>
        <translation>没有“%1”这个显示器。显示器有：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an option. To open a kernel, use --source FILE.</source>
        <translation>“%1”不是选项。要打开核函数，请用 --source FILE。</translation>
    </message>
    <message>
        <source>--set takes NAME=VALUE, not &apos;%1&apos;.</source>
        <translation>--set 的格式为 NAME=VALUE，不能是“%1”。</translation>
    </message>
    <message>
        <source>--step takes a whole number from 0, not &apos;%1&apos;.</source>
        <translation>--step 只接受从 0 起的整数，不能是“%1”。</translation>
    </message>
    <message>
        <source>--stop takes a number from 1 to %1, not &apos;%2&apos;.</source>
        <translation>--stop 只接受 1 到 %1 的数，不能是“%2”。</translation>
    </message>
    <message>
        <source>There is not enough memory for this run. Try a smaller one.</source>
        <translation>内存不足，无法完成此次运行。请缩小规模。</translation>
    </message>
    <message>
        <source>The run failed: %1</source>
        <translation>运行失败：%1</translation>
    </message>
    <message>
        <source>Threads %1 and %2 of block %3 part at the condition on line %4, so only some of the block reaches the barrier on line %5.</source>
        <translation>线程块 %3 的线程 %1 和 %2 在第 %4 行的条件处分开，因此只有部分线程到达第 %5 行的屏障。</translation>
    </message>
    <message>
        <source>Move __syncthreads() out of the condition, or make the condition the same for the whole block.</source>
        <translation>请把 __syncthreads() 移到条件之外，或让条件对整个线程块都相同。</translation>
    </message>
    <message>
        <source>an address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>a branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>a local variable</source>
        <translation>局部变量</translation>
    </message>
    <message>
        <source>The shuffle on line %1 reads lane %2, which takes no part in it. The undefined value reaches %3 on line %4, in thread %5 of block %6.</source>
        <translation>第 %1 行的洗牌读取了未参与其中的通道 %2。这个未定义值在第 %4 行影响了%3（线程块 %6 的线程 %5）。</translation>
    </message>
    <message>
        <source>Line %1 reads %2 before anything has written it. The undefined value reaches %3 on line %4, in thread %5 of block %6.</source>
        <translation>第 %1 行读取了尚未写入的 %2。这个未定义值在第 %4 行影响了%3（线程块 %6 的线程 %5）。</translation>
    </message>
    <message>
        <source>Let all 32 lanes shuffle, with the identity in those that have no value, or ignore what comes from lanes outside the mask.</source>
        <translation>请让 32 个通道都参与洗牌，没有值的通道用单位元；或者忽略来自掩码之外通道的值。</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>In launch %1: %2</source>
        <translation>第 %1 次启动：%2</translation>
    </message>
    <message>
        <source>No thread reads %1 of the %2 inputs: %3.</source>
        <translation>%2 个输入中有 %1 个没有任何线程读取：%3。</translation>
    </message>
    <message>
        <source>Launch enough blocks to cover the input, or loop over it, and check the index and the leftover elements.</source>
        <translation>请启动足够多的线程块来覆盖输入，或用循环遍历，并检查索引和余下的元素。</translation>
    </message>
    <message>
        <source>%1 of the %2 inputs are read but never reach the result: %3.</source>
        <translation>%2 个输入中有 %1 个虽被读取，却没有计入结果：%3。</translation>
    </message>
    <message>
        <source>Follow their value step by step to where nobody picks it up, or something overwrites it.</source>
        <translation>请逐步跟踪这些值，看它们在哪里无人接手或被覆盖。</translation>
    </message>
    <message>
        <source>Halving an odd count leaves one value out. Use a block size that is a power of two, or round the half up.</source>
        <translation>奇数减半会漏掉一个值。请把线程块大小设为 2 的幂，或在减半时向上取整。</translation>
    </message>
    <message>
        <source>%1 of the %2 inputs are counted more than once: %3.</source>
        <translation>%2 个输入中有 %1 个被重复计入：%3。</translation>
    </message>
    <message>
        <source>Check that no two threads take the same element, and that each partial result is added once.</source>
        <translation>请确认没有两个线程取同一个元素，且每个部分结果只加一次。</translation>
    </message>
    <message>
        <source>thread %1 of block %2 reads it on line %3</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行读取它</translation>
    </message>
    <message>
        <source>thread %1 of block %2 writes it on line %3</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行写入它</translation>
    </message>
    <message>
        <source>There is a race on %1: %2, %3, and nothing decides which comes first.</source>
        <translation>%1 上存在竞争：%2，%3，而两者的先后没有任何保证。</translation>
    </message>
    <message>
        <source>Blocks run in any order. Use an atomic, a second launch, or __threadfence() and a ticket.</source>
        <translation>线程块的执行顺序不确定。请使用原子操作、第二次启动，或 __threadfence() 加取号。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, or __syncwarp() if only one warp is involved. Lanes need not keep in step, even with volatile.</source>
        <translation>请在两者之间加 __syncthreads()；只涉及一个线程束时可用 __syncwarp()。即使用了 volatile，各通道也不一定步调一致。</translation>
    </message>
    <message>
        <source>Put __syncthreads() between the two, or use an atomic if threads share one cell.</source>
        <translation>请在两者之间加 __syncthreads()；多个线程共用一个单元时请用原子操作。</translation>
    </message>
    <message>
        <source>The run stops: launch %1 turns %2 values into %3, so repeating it would never leave one.</source>
        <translation>运行停止：第 %1 次启动把 %2 个值变成 %3 个，再怎么重复也不会只剩一个。</translation>
    </message>
    <message>
        <source>A block must take at least two elements. Use more threads a block.</source>
        <translation>每个线程块至少要处理两个元素。请增加每块的线程数。</translation>
    </message>
    <message>
        <source>The result is %1, but the CPU gets %2.</source>
        <translation>结果是 %1，但 CPU 得到 %2。</translation>
    </message>
    <message>
        <source>Check the starting value: it must lose against every input, and 0 does not.</source>
        <translation>请检查初值：它必须输给任何输入，而 0 做不到。</translation>
    </message>
    <message>
        <source>Check the starting value, the operation, and that no type on the way is too narrow.</source>
        <translation>请检查初值和运算，并确认中间用到的类型都足够宽。</translation>
    </message>
    <message>
        <source>NVRTC failed: %1</source>
        <translation>NVRTC 失败：%1</translation>
    </message>
    <message>
        <source>The source does not compile.
%1</source>
        <translation>源代码无法编译。
%1</translation>
    </message>
    <message>
        <source>A block holds from 1 to %1 threads, not %2.</source>
        <translation>线程块可含 1 到 %1 个线程，不能是 %2 个。</translation>
    </message>
    <message>
        <source>A thread has at most %1 registers, not %2.</source>
        <translation>每个线程最多有 %1 个寄存器，不能是 %2 个。</translation>
    </message>
    <message>
        <source>A block on the %1 has at most %2 bytes of shared memory, not %3.</source>
        <translation>%1 上的线程块最多有 %2 字节共享内存，不能是 %3 字节。</translation>
    </message>
    <message>
        <source>This CUDA Toolkit cannot work out occupancy for the %1.</source>
        <translation>此版本的 CUDA Toolkit 无法计算 %1 的占用率。</translation>
    </message>
    <message>
        <source>The compiler gave no register count: %1</source>
        <translation>编译器没有给出寄存器数：%1</translation>
    </message>
    <message>
        <source>The kernel takes %1 parameters, but %2 arguments are given (%3).</source>
        <translation>核函数有 %1 个参数，却给了 %2 个实参（%3）。</translation>
    </message>
    <message>
        <source>This kernel&apos;s launch bounds allow at most %1 threads a block.</source>
        <translation>此核函数的启动边界最多允许每块 %1 个线程。</translation>
    </message>
    <message>
        <source>A block of the %1 has at most %2 bytes of shared memory, not %3.</source>
        <translation>%1 上的线程块最多有 %2 字节共享内存，不能是 %3 字节。</translation>
    </message>
    <message>
        <source>A grid-wide barrier needs every block resident at once. The %1 holds %2 such blocks, not %3.</source>
        <translation>网格级屏障要求所有线程块同时驻留。%1 只能容纳 %2 个这样的线程块，容不下 %3 个。</translation>
    </message>
    <message>
        <source>The source defines no __global__ function.</source>
        <translation>源代码中没有定义 __global__ 函数。</translation>
    </message>
    <message>
        <source>The output &apos;%1&apos; is declared %2, but it must have the input&apos;s type, %3.</source>
        <translation>输出“%1”声明为 %2，但它必须与输入的类型 %3 相同。</translation>
    </message>
    <message>
        <source>The source has no kernel &apos;%1&apos;. It has: %2.</source>
        <translation>源代码中没有核函数“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>Parameter %1 is no pointer, so it cannot be &apos;%2&apos;.</source>
        <translation>参数 %1 不是指针，所以不能是“%2”。</translation>
    </message>
    <message>
        <source>Launch %1 has no block %2 to watch.</source>
        <translation>第 %1 次启动中没有线程块 %2 可供观看。</translation>
    </message>
    <message>
        <source>The GPU stopped with an error: %1.</source>
        <translation>GPU 因错误而停止：%1。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>未安装 NVIDIA 驱动程序。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it supports CUDA %1, and this build of Warpwalk needs %2.</source>
        <translation>NVIDIA 驱动程序太旧：它支持 CUDA %1，而此版本的 Warpwalk 需要 %2。</translation>
    </message>
    <message>
        <source>The NVIDIA driver lacks %1.</source>
        <translation>NVIDIA 驱动程序缺少 %1。</translation>
    </message>
    <message>
        <source>The NVIDIA driver offers no GPU: %1.</source>
        <translation>NVIDIA 驱动程序未提供任何 GPU：%1。</translation>
    </message>
    <message>
        <source>%1 is too old: Warpwalk needs compute capability 7.5 or later.</source>
        <translation>%1 太旧：Warpwalk 需要 7.5 或更高的计算能力。</translation>
    </message>
    <message>
        <source>There is no experiment &apos;%1&apos;.</source>
        <translation>没有“%1”这个实验。</translation>
    </message>
    <message>
        <source>Timing on the GPU</source>
        <translation>正在 GPU 上计时</translation>
    </message>
    <message>
        <source>Tree in global memory</source>
        <translation>全局内存中的树</translation>
    </message>
    <message>
        <source>A tree needs log n steps where a loop needs n - 1.</source>
        <translation>循环要 n - 1 步，树只要 log n 步。</translation>
    </message>
    <message>
        <source>Every step goes through global memory, and most lanes idle behind a slow %.</source>
        <translation>每一步都经过全局内存，% 很慢，多数通道又在空闲。</translation>
    </message>
    <message>
        <source>Interleaved, divergent</source>
        <translation>交错寻址，有分化</translation>
    </message>
    <message>
        <source>The tree moves to shared memory, which gains little where L1 already caches it.</source>
        <translation>把树移到共享内存；L1 本已缓存这些数据时，收益不大。</translation>
    </message>
    <message>
        <source>Every warp diverges, but what costs most today is the % in each step.</source>
        <translation>每个线程束都分化，但如今代价最大的是每一步的 %。</translation>
    </message>
    <message>
        <source>Interleaved, bit mask</source>
        <translation>交错寻址，位掩码</translation>
    </message>
    <message>
        <source>A bit mask replaces the %, with just the same divergence.</source>
        <translation>用位掩码代替 %，分化完全不变。</translation>
    </message>
    <message>
        <source>Every warp still runs the first five steps for a few working lanes.</source>
        <translation>前五步中，每个线程束仍要为少数几个工作的通道而运行。</translation>
    </message>
    <message>
        <source>Interleaved, strided index</source>
        <translation>交错寻址，跨步索引</translation>
    </message>
    <message>
        <source>Neighbouring threads do the work, so whole warps can skip it.</source>
        <translation>由相邻线程承担工作，其余线程束可以整个跳过。</translation>
    </message>
    <message>
        <source>Their addresses collide in the banks, which costs more than the divergence did.</source>
        <translation>地址在存储体中冲突，代价比分化还大。</translation>
    </message>
    <message>
        <source>Sequential addressing</source>
        <translation>顺序寻址</translation>
    </message>
    <message>
        <source>Neighbouring threads read neighbouring words, so no bank is asked twice.</source>
        <translation>相邻线程读取相邻的字，没有存储体被访问两次。</translation>
    </message>
    <message>
        <source>Half the threads load one element and never add anything.</source>
        <translation>一半线程只加载一个元素，从不做加法。</translation>
    </message>
    <message>
        <source>First add during the load</source>
        <translation>加载时先加一次</translation>
    </message>
    <message>
        <source>Each thread combines two elements as it loads, which halves the blocks.</source>
        <translation>每个线程在加载时合并两个元素，线程块数减半。</translation>
    </message>
    <message>
        <source>The whole block still meets at a barrier after every step.</source>
        <translation>每一步之后，整个线程块仍要在屏障处会合。</translation>
    </message>
    <message>
        <source>Volatile last warp (unsafe)</source>
        <translation>volatile 末线程束（不安全）</translation>
    </message>
    <message>
        <source>The last warp finishes with no barrier and no loop.</source>
        <translation>最后一个线程束不用屏障和循环就完成收尾。</translation>
    </message>
    <message>
        <source>It is a race since Volta: lanes need not keep in step, and volatile does not make them.</source>
        <translation>自 Volta 起这是竞争：各通道不一定步调一致，volatile 也无法保证。</translation>
    </message>
    <message>
        <source>Last warp with __syncwarp</source>
        <translation>末线程束用 __syncwarp</translation>
    </message>
    <message>
        <source>The loop&apos;s bounds and conditions are still worked out at run time.</source>
        <translation>循环的边界和条件仍要在运行时计算。</translation>
    </message>
    <message>
        <source>Completely unrolled</source>
        <translation>完全展开</translation>
    </message>
    <message>
        <source>A block size known at compile time removes the loops and makes shared memory static.</source>
        <translation>编译时已知线程块大小，循环得以消除，共享内存也变为静态。</translation>
    </message>
    <message>
        <source>Each thread still loads only two elements for a whole tree&apos;s worth of waiting.</source>
        <translation>每个线程仍只加载两个元素，却要等完一整棵树。</translation>
    </message>
    <message>
        <source>Three phases, grid-stride</source>
        <translation>三阶段，网格跨步</translation>
    </message>
    <message>
        <source>Each thread gathers many elements first, so the tree&apos;s cost hardly counts.</source>
        <translation>每个线程先累加许多元素，树的开销就微不足道了。</translation>
    </message>
    <message>
        <source>Few loads are in flight for each thread, and a second launch must finish.</source>
        <translation>每个线程的在途加载很少，而且要靠第二次启动收尾。</translation>
    </message>
    <message>
        <source>Warp shuffles</source>
        <translation>线程束洗牌</translation>
    </message>
    <message>
        <source>Lanes pass values from register to register, which leaves one barrier.</source>
        <translation>通道在寄存器之间直接传值，只剩一个屏障。</translation>
    </message>
    <message>
        <source>The loads set the pace, as before, and a second launch must finish.</source>
        <translation>速度仍由加载决定，而且要靠第二次启动收尾。</translation>
    </message>
    <message>
        <source>One atomic a block</source>
        <translation>每块一次原子操作</translation>
    </message>
    <message>
        <source>Blocks combine their values in one cell of global memory, so one launch is enough.</source>
        <translation>各线程块把值合并到全局内存的同一个单元，启动一次就够。</translation>
    </message>
    <message>
        <source>That cell must be reset first, and float sums vary with the order of arrival.</source>
        <translation>该单元必须先重置，浮点和也会随到达顺序而变。</translation>
    </message>
    <message>
        <source>Last block finishes</source>
        <translation>最后一块收尾</translation>
    </message>
    <message>
        <source>A fence and a ticket let the last block finish, in a fixed order and with nothing to reset.</source>
        <translation>用内存栅栏和取号让最后一个线程块收尾，顺序固定，也无需重置。</translation>
    </message>
    <message>
        <source>Fence, ticket and final loads are three trips to memory in a row.</source>
        <translation>栅栏、取号和最后的加载，是连续三次内存往返。</translation>
    </message>
    <message>
        <source>Grid-wide barrier</source>
        <translation>网格级屏障</translation>
    </message>
    <message>
        <source>A cooperative launch lets all blocks wait for each other inside one kernel.</source>
        <translation>协作启动让所有线程块能在一个核函数内互相等待。</translation>
    </message>
    <message>
        <source>Every block must be resident at once, and all of them wait for the slowest.</source>
        <translation>所有线程块必须同时驻留，而且都要等最慢的那个。</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>精调</translation>
    </message>
    <message>
        <source>Eight 16-byte loads are in flight for each thread, and blocks hand over with no fence.</source>
        <translation>每个线程有八个 16 字节的在途加载，线程块交接时不用栅栏。</translation>
    </message>
    <message>
        <source>What is left is the launch itself for small n, and the memory&apos;s bandwidth for large n.</source>
        <translation>n 较小时只剩启动本身的开销，n 较大时只剩内存带宽。</translation>
    </message>
    <message>
        <source>There is no variant &apos;%1&apos;. Choose from %2.</source>
        <translation>没有“%1”这个变体。可选：%2。</translation>
    </message>
    <message>
        <source>There is no device &apos;%1&apos;. Choose from %2.</source>
        <translation>没有“%1”这个设备。可选：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a size. Give one to three whole numbers, such as 256 or 16,16.</source>
        <translation>“%1”不是有效的尺寸。请输入一到三个整数，如 256 或 16,16。</translation>
    </message>
    <message>
        <source>That would take %1 blocks, more than a grid holds.</source>
        <translation>这需要 %1 个线程块，超过了网格的容量。</translation>
    </message>
    <message>
        <source>These readings have no column &apos;%1&apos;.</source>
        <translation>这些测量数据中没有“%1”这一列。</translation>
    </message>
    <message>
        <source>%1 must be at least 1.</source>
        <translation>%1 至少为 1。</translation>
    </message>
    <message>
        <source>%1 is %2; the limit is %3.</source>
        <translation>%1 为 %2，而上限是 %3。</translation>
    </message>
    <message>
        <source>A block holds at most %1 threads, not %2.</source>
        <translation>线程块最多含 %1 个线程，不能是 %2 个。</translation>
    </message>
    <message>
        <source>Warpwalk takes at most %1 blocks in a grid, not %2.</source>
        <translation>Warpwalk 的网格最多含 %1 个线程块，不能是 %2 个。</translation>
    </message>
    <message>
        <source>The toy machine exists only in the interpreter: no GPU can run it.</source>
        <translation>玩具机只存在于解释器中：没有 GPU 能运行它。</translation>
    </message>
    <message>
        <source>A block of the toy machine holds at most %1 threads, not %2.</source>
        <translation>玩具机的线程块最多含 %1 个线程，不能是 %2 个。</translation>
    </message>
    <message>
        <source>n is %1, but the input has %2 numbers.</source>
        <translation>n 为 %1，但输入有 %2 个数。</translation>
    </message>
    <message>
        <source>Line %1 of the input has %2, which is no %3. Choose another type.</source>
        <translation>输入第 %1 行的 %2 不是 %3。请选择其他类型。</translation>
    </message>
    <message>
        <source>Number %1 of the input, %2, is no %3. Choose another type.</source>
        <translation>输入的第 %1 个数 %2 不是 %3。请选择其他类型。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an argument. Use a number or one of %2.</source>
        <translation>“%1”不是有效的实参。请使用数字或 %2 之一。</translation>
    </message>
    <message>
        <source>n must be from 1 to %1 (2^33), not %2.</source>
        <translation>n 必须在 1 到 %1（2^33）之间，不能是 %2。</translation>
    </message>
    <message>
        <source>The built-in kernels are reductions: choose sum, min, max or dot. The operation &apos;none&apos; is for kernels of your own.</source>
        <translation>内置核函数都是归约：请选择 sum、min、max 或 dot。运算“none”用于你自己的核函数。</translation>
    </message>
    <message>
        <source>The source is longer than the limit of 1 MiB.</source>
        <translation>源代码超过了 1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The output must have from 1 to %1 elements.</source>
        <translation>输出必须有 1 到 %1 个元素。</translation>
    </message>
    <message>
        <source>Host works meanwhile</source>
        <translation>主机同时工作</translation>
    </message>
    <message>
        <source>A launch returns at once, so the host&apos;s own work costs no extra time.</source>
        <translation>启动会立即返回，所以主机自己的工作不额外花时间。</translation>
    </message>
    <message>
        <source>Host waits first</source>
        <translation>主机先等待</translation>
    </message>
    <message>
        <source>Copy, compute, copy</source>
        <translation>复制、计算、复制</translation>
    </message>
    <message>
        <source>One stream runs in order, even though three engines could work at once.</source>
        <translation>同一个流按顺序执行，尽管三个引擎本可以同时工作。</translation>
    </message>
    <message>
        <source>Streams allow overlap but add no hardware: only two of these fit at once.</source>
        <translation>流允许重叠，但不会增加硬件：这样的核函数同时只容得下两个。</translation>
    </message>
    <message>
        <source>Small kernels</source>
        <translation>小核函数</translation>
    </message>
    <message>
        <source>Small kernels leave room on the SMs, so different streams run together.</source>
        <translation>小核函数占不满 SM，所以不同的流可以同时运行。</translation>
    </message>
    <message>
        <source>Copies beside kernels</source>
        <translation>复制与核函数并行</translation>
    </message>
    <message>
        <source>Default stream between</source>
        <translation>中间插入默认流</translation>
    </message>
    <message>
        <source>The default stream waits for all earlier work, and holds up all later work.</source>
        <translation>默认流要等待之前的所有工作，也会挡住之后的所有工作。</translation>
    </message>
    <message>
        <source>Non-blocking streams</source>
        <translation>非阻塞流</translation>
    </message>
    <message>
        <source>Streams made with cudaStreamNonBlocking ignore the default stream.</source>
        <translation>用 cudaStreamNonBlocking 创建的流不受默认流影响。</translation>
    </message>
    <message>
        <source>Wait for another stream</source>
        <translation>等待另一个流</translation>
    </message>
    <message>
        <source>An event orders two streams at one point, and the host need not wait for it.</source>
        <translation>事件在某一点上规定两个流的先后，主机不必等待。</translation>
    </message>
    <message>
        <source>Fork and join</source>
        <translation>分叉与汇合</translation>
    </message>
    <message>
        <source>One event starts the branches, and one from each branch joins them again.</source>
        <translation>一个事件启动各分支，各分支再各用一个事件汇合。</translation>
    </message>
    <message>
        <source>Wait before the record</source>
        <translation>先等待，后记录</translation>
    </message>
    <message>
        <source>A wait sees only records issued before it, so this one waits for nothing.</source>
        <translation>等待只看得到在它之前发出的记录，所以这次等待不起作用。</translation>
    </message>
    <message>
        <source>One queue</source>
        <translation>单个队列</translation>
    </message>
    <message>
        <source>In one queue, a kernel that must wait holds up the streams behind it.</source>
        <translation>只有一个队列时，需要等待的核函数会挡住排在后面的流。</translation>
    </message>
    <message>
        <source>Hyper-Q</source>
        <translation>Hyper-Q</translation>
    </message>
    <message>
        <source>Hyper-Q gives each stream a queue of its own, so no dependency is false.</source>
        <translation>Hyper-Q 让每个流有自己的队列，伪依赖就消失了。</translation>
    </message>
    <message>
        <source>One queue, in rounds</source>
        <translation>单个队列，轮流提交</translation>
    </message>
    <message>
        <source>Issued round by round, kernels overlap in one queue too, as before Hyper-Q.</source>
        <translation>各流轮流提交，核函数在单个队列中也能重叠，这是 Hyper-Q 之前的做法。</translation>
    </message>
    <message>
        <source>One stream</source>
        <translation>单个流</translation>
    </message>
    <message>
        <source>Within one stream the order is real, and more queues do not help.</source>
        <translation>同一个流内的顺序是真依赖，队列再多也没有用。</translation>
    </message>
    <message>
        <source>A program can have at most %1 calls.</source>
        <translation>程序最多有 %1 个调用。</translation>
    </message>
    <message>
        <source>There is no call &apos;%1&apos;. The calls are: %2.</source>
        <translation>没有“%1”这个调用。调用有：%2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a stream, from 0 (the default one) to %2.</source>
        <translation>“%1”需要一个流，从 0（默认流）到 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an event after its stream, from A to %2.</source>
        <translation>“%1”在流之后需要一个事件，从 A 到 %2。</translation>
    </message>
    <message>
        <source>A comma is missing before &apos;%1&apos;.</source>
        <translation>“%1”之前缺少逗号。</translation>
    </message>
    <message>
        <source>There can be 1 to %1 streams, not %2.</source>
        <translation>可以有 1 到 %1 个流，不能是 %2 个。</translation>
    </message>
    <message>
        <source>Each stream takes 1 to %1 kernels here, not %2: a program can have at most %3 calls.</source>
        <translation>这里每个流可有 1 到 %1 个核函数，不能是 %2 个：程序最多有 %3 个调用。</translation>
    </message>
    <message>
        <source>These readings are not of this program.</source>
        <translation>这些测量数据不属于此程序。</translation>
    </message>
    <message>
        <source>The kernel&apos;s source has changed since it was recorded.</source>
        <translation>核函数的源代码在录制之后已有改动。</translation>
    </message>
    <message>
        <source>The recording does not hold this launch.</source>
        <translation>录制数据中没有此次启动。</translation>
    </message>
    <message>
        <source>There is no built-in file &apos;%1&apos;.</source>
        <translation>没有内置文件“%1”。</translation>
    </message>
    <message>
        <source>Line %1: the interpreter does not support &apos;%2&apos;.</source>
        <translation>第 %1 行：解释器不支持“%2”。</translation>
    </message>
    <message>
        <source>The kernel has more than %1 instructions.</source>
        <translation>核函数的指令超过 %1 条。</translation>
    </message>
    <message>
        <source>The source has no kernel &apos;%1&apos;.</source>
        <translation>源代码中没有核函数“%1”。</translation>
    </message>
    <message>
        <source>The kernel has more than %1 variables.</source>
        <translation>核函数的变量超过 %1 个。</translation>
    </message>
    <message>
        <source>The initial value of %1 cannot be read.</source>
        <translation>无法读取 %1 的初值。</translation>
    </message>
    <message>
        <source>Line %1 of the PTX cannot be read at &apos;%2&apos;.</source>
        <translation>PTX 第 %1 行在“%2”处无法解析。</translation>
    </message>
    <message>
        <source>The assertion &apos;%4&apos; on line %3 fails in thread %1 of block %2.</source>
        <translation>第 %3 行的断言“%4”在线程块 %2 的线程 %1 中失败。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 stops the kernel with a trap on line %3.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行以 trap 终止了核函数。</translation>
    </message>
    <message>
        <source>Check the launch and the arguments against what that line expects.</source>
        <translation>请对照该行的要求，检查启动配置和实参。</translation>
    </message>
    <message>
        <source>The kernel was stopped: the calls on line %1 nest more than %2 deep.</source>
        <translation>核函数已被终止：第 %1 行的调用嵌套超过 %2 层。</translation>
    </message>
    <message>
        <source>Line %1 calls through a pointer that is no function.</source>
        <translation>第 %1 行通过一个不指向函数的指针进行调用。</translation>
    </message>
    <message>
        <source>Check that the recursion has a case that ends it.</source>
        <translation>请确认递归有终止条件。</translation>
    </message>
    <message>
        <source>Set the pointer in device code before calling through it.</source>
        <translation>请先在设备代码中设置该指针，再通过它调用。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses an address on line %3 that lies in no array.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行使用了不属于任何数组的地址。</translation>
    </message>
    <message>
        <source>Check the pointer and the index. A negative index in an unsigned variable becomes huge.</source>
        <translation>请检查指针和索引。负的索引存入无符号变量会变得极大。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 accesses %4 bytes at once on line %3, at byte %5 of %6, which is no multiple of %4.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行一次访问 %4 字节，起点是 %6 的第 %5 字节，不是 %4 的倍数。</translation>
    </message>
    <message>
        <source>Start wide accesses at a multiple of their size, and take the odd elements one by one.</source>
        <translation>宽访问的起点须是其大小的倍数，零散的元素请逐个处理。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 reads %4 on line %3, but %5 has %6 elements.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行读取 %4，但 %5 只有 %6 个元素。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 writes %4 on line %3, but %5 has %6 elements.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行写入 %4，但 %5 只有 %6 个元素。</translation>
    </message>
    <message>
        <source>Check the index, and the launch&apos;s shared memory size, which is in bytes, not elements.</source>
        <translation>请检查索引和启动时的共享内存大小，后者的单位是字节，不是元素。</translation>
    </message>
    <message>
        <source>Check the index against the array&apos;s length before using it.</source>
        <translation>使用索引之前，请先与数组长度比较。</translation>
    </message>
    <message>
        <source>The blocks that are under way at once need more than 3 GiB of registers in the interpreter. Use a smaller grid.</source>
        <translation>同时运行的线程块在解释器中需要超过 3 GiB 的寄存器。请缩小网格。</translation>
    </message>
    <message>
        <source>Interpreting</source>
        <translation>正在解释执行</translation>
    </message>
    <message>
        <source>Let every lane in the mask make the call, or take the others out of the mask.</source>
        <translation>请让掩码中的每个通道都执行该调用，或把其余通道从掩码中去掉。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 names lanes in its mask on line %3 that never make the call.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行的掩码中包含了从不执行该调用的通道。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 waits for ever on line %3 for other lanes of its warp.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行永远等待同一线程束的其他通道。</translation>
    </message>
    <message>
        <source>The kernel was stopped: thread %1 of block %2 was still in the loop on line %3, and no block had finished for a very long time.</source>
        <translation>核函数已被终止：线程块 %2 的线程 %1 仍在第 %3 行的循环中，且很久没有线程块结束。</translation>
    </message>
    <message>
        <source>Check that the loop&apos;s condition can become false. An unsigned value is never below zero.</source>
        <translation>请确认循环条件能够变为假。无符号值永远不会小于零。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 waits for ever at the barrier on line %3.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行的屏障处永远等待。</translation>
    </message>
    <message>
        <source>Make every thread that a barrier counts on reach that same barrier.</source>
        <translation>请让屏障所等待的每个线程都到达同一个屏障。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 spins on line %3, as does every resident block, so the %4 blocks still queued can never start.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行自旋，所有驻留的线程块都是如此，所以仍在排队的 %4 个线程块永远无法开始。</translation>
    </message>
    <message>
        <source>An ordinary launch has no grid-wide barrier. Use a second launch, let the last block finish, or launch cooperatively.</source>
        <translation>普通启动没有网格级屏障。请使用第二次启动、让最后一个线程块收尾，或改用协作启动。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 spins on line %3 for a value that no thread will ever write.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行自旋，等待一个没有线程会写入的值。</translation>
    </message>
    <message>
        <source>In lockstep, spinning lanes hold up the rest of their warp. Do the guarded work inside the loop, or let one lane a warp wait.</source>
        <translation>锁步执行时，自旋的通道会拖住线程束的其余通道。请把受保护的工作放进循环内，或每个线程束只让一个通道等待。</translation>
    </message>
    <message>
        <source>Check that some thread writes the value, and that it is not itself waiting.</source>
        <translation>请确认有线程写入该值，且该线程自己没有在等待。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 makes the warp-wide call on line %3 with a mask that leaves out its own lane.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行执行线程束级调用，掩码却不含它自己的通道。</translation>
    </message>
    <message>
        <source>The mask must name every lane that makes the call.</source>
        <translation>掩码必须包含执行该调用的每个通道。</translation>
    </message>
    <message>
        <source>measured on %1</source>
        <translation>实测于 %1</translation>
    </message>
    <message>
        <source>recorded on %1</source>
        <translation>录制于 %1</translation>
    </message>
    <message>
        <source>Give each parameter one role, or leave them all to be guessed.</source>
        <translation>请为每个参数指定一个角色，或全部留待自动推断。</translation>
    </message>
    <message>
        <source>There is no setting &apos;%1&apos; here. The settings are: %2.</source>
        <translation>这里没有“%1”这项设置。设置有：%2。</translation>
    </message>
    <message>
        <source>The setting &apos;%1&apos; cannot be &apos;%2&apos;. Choose from %3.</source>
        <translation>设置“%1”不能是“%2”。可选：%3。</translation>
    </message>
    <message>
        <source>There is no scene &apos;%1&apos; here. The scenes are: %2.</source>
        <translation>这里没有“%1”这个场景。场景有：%2。</translation>
    </message>
    <message>
        <source>The GPU&apos;s process was sent a job that it does not know.</source>
        <translation>GPU 进程收到了无法识别的任务。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; gave no answer in %2 s. %3</source>
        <translation>“%1”在 %2 秒内没有响应。%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; did not reach warpwalk-cli. %2</source>
        <translation>“%1”未能连上 warpwalk-cli。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; printed &quot;%2&quot; where warpwalk-cli should answer. A login script must print nothing when it runs a command.</source>
        <translation>“%1”在本该由 warpwalk-cli 应答时输出了“%2”。登录脚本在执行命令时不得有任何输出。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; opens a terminal, which garbles data. Give ssh -T.</source>
        <translation>“%1”会打开终端，使数据错乱。请使用 ssh -T。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts Warpwalk %2, but this is %3. Install the same release on both machines.</source>
        <translation>“%1”启动的是 Warpwalk %2，而本机是 %3。请在两台机器上安装相同的版本。</translation>
    </message>
    <message>
        <source>Something other than warpwalk-cli wrote into its answer.</source>
        <translation>warpwalk-cli 的应答中混入了其他程序的输出。</translation>
    </message>
    <message>
        <source>The GPU&apos;s process ended, or the connection to it was lost. The next run starts it again. %1</source>
        <translation>GPU 进程已结束，或连接已断开。下次运行时会重新启动它。%1</translation>
    </message>
    <message>
        <source>The compiler gave up: the source needs more than its limit of %1 GiB of memory, or nests too deeply.</source>
        <translation>编译器已放弃：源代码所需内存超过 %1 GiB 的上限，或嵌套过深。</translation>
    </message>
    <message>
        <source>A source with host code needs nvcc, which was not found.</source>
        <translation>含主机代码的源代码需要 nvcc，但未找到它。</translation>
    </message>
    <message>
        <source>A source with host code needs the C++ compiler g++, which was not found. Install it with:
%1</source>
        <translation>含主机代码的源代码需要 C++ 编译器 g++，但未找到它。请用以下命令安装：
%1</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>The lines above line %1, down to &apos;%2&apos;, are taken as titles and headings.</source>
        <translation>第 %1 行之前的各行（到“%2”为止）被视为标题和表头。</translation>
    </message>
    <message>
        <source>Column %1 of %2 is read, from line %3 on.</source>
        <translation>从第 %3 行起，读取 %2 列中的第 %1 列。</translation>
    </message>
    <message>
        <source>First give your numbers under Input on the Reduction page.</source>
        <translation>请先在“归约”页的“输入”中给出你的数值。</translation>
    </message>
    <message>
        <source>First choose Edit a copy, or open a file, on the Reduction page.</source>
        <translation>请先在“归约”页选择“编辑副本”，或打开一个文件。</translation>
    </message>
    <message>
        <source>On this GPU the picture holds from 1 to %1 such blocks, not %2.</source>
        <translation>在此 GPU 上，图中可容纳 1 到 %1 个这样的线程块，不能是 %2 个。</translation>
    </message>
    <message>
        <source>This launch was never recorded, and there is no GPU.</source>
        <translation>此次启动从未录制过，这里也没有 GPU。</translation>
    </message>
    <message>
        <source>These readings are of another grid than the %1 calls for.</source>
        <translation>这些测量数据的网格与 %1 所需的不同。</translation>
    </message>
    <message>
        <source>There is no GPU here, and no recording of this measurement.</source>
        <translation>这里没有 GPU，也没有这项测量的录制数据。</translation>
    </message>
    <message>
        <source>A vector has one side. Give a size such as 120.</source>
        <translation>向量是一维的。请输入 120 这样的尺寸。</translation>
    </message>
    <message>
        <source>A matrix has two sides. Give a size such as 14x10.</source>
        <translation>矩阵是二维的。请输入 14x10 这样的尺寸。</translation>
    </message>
    <message>
        <source>This picture takes 1 to %1 elements.</source>
        <translation>此图可容纳 1 到 %1 个元素。</translation>
    </message>
    <message>
        <source>This picture takes at most %1 threads, not %2.</source>
        <translation>此图最多容纳 %1 个线程，不能是 %2 个。</translation>
    </message>
    <message>
        <source>This kernel uses only x, so %1 threads would each repeat the same loop. Make y and z smaller.</source>
        <translation>此核函数只用 x，会有 %1 个线程重复同一个循环。请减小 y 和 z。</translation>
    </message>
    <message>
        <source>%1 cannot be loaded.</source>
        <translation>无法加载 %1。</translation>
    </message>
    <message>
        <source>Compiling this kernel needs NVIDIA&apos;s NVRTC, which was not found. The built-in kernels and lessons run without it.</source>
        <translation>编译此核函数需要 NVIDIA 的 NVRTC，但未找到它。内置核函数和课程不需要它。</translation>
    </message>
    <message>
        <source>%1
Install the CUDA Toolkit 12 or 13, which needs no GPU, or fetch its compilers with:
%2
If you have a toolkit already, set WARPWALK_TOOLKIT to its folder.</source>
        <translation>%1
请安装 CUDA Toolkit 12 或 13（不需要 GPU），或用以下命令获取其编译器：
%2
如果已有工具包，请把 WARPWALK_TOOLKIT 设为它所在的文件夹。</translation>
    </message>
    <message>
        <source>There is no placement trial &apos;%1&apos;.</source>
        <translation>没有“%1”这个线程块分配实验。</translation>
    </message>
    <message>
        <source>The kernel did not read all that it was timed for.</source>
        <translation>核函数没有读完计时所针对的全部数据。</translation>
    </message>
    <message>
        <source>The GPU&apos;s result differs from the CPU&apos;s.</source>
        <translation>GPU 的结果与 CPU 的不同。</translation>
    </message>
    <message>
        <source>The experiment &apos;%1&apos; has no settings.</source>
        <translation>实验“%1”没有设置项。</translation>
    </message>
    <message>
        <source>These readings are not of blocks on SMs.</source>
        <translation>这些测量数据不是线程块在 SM 上的分布。</translation>
    </message>
    <message>
        <source>These readings are incomplete. Record them again.</source>
        <translation>这些测量数据不完整。请重新录制。</translation>
    </message>
    <message>
        <source>The threads&apos; local arrays and calls need more than the interpreter&apos;s limit of 256 MiB.</source>
        <translation>各线程的局部数组和调用超过了解释器 256 MiB 的上限。</translation>
    </message>
    <message>
        <source>It was not sent to the GPU: it came from a file that someone else may have written.</source>
        <translation>未送上 GPU：它来自一个可能由他人编写的文件。</translation>
    </message>
    <message>
        <source>The saved work %1 has a missing or impossible &apos;%2&apos;.</source>
        <translation>工作文件 %1 中的“%2”缺失或无效。</translation>
    </message>
    <message>
        <source>%1 is cut short, damaged or no saved work: its JSON breaks off at line %2.</source>
        <translation>%1 不完整、已损坏或不是工作文件：其 JSON 在第 %2 行中断。</translation>
    </message>
    <message>
        <source>%1 is not work that Warpwalk saved.</source>
        <translation>%1 不是 Warpwalk 保存的工作文件。</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Warpwalk, in format %2. This one reads format %3.</source>
        <translation>%1 由较新的 Warpwalk 保存，格式为 %2。此版本读取格式 %3。</translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation>%1 不是文件。</translation>
    </message>
    <message>
        <source>Nothing was saved, as it could not have been opened again. %1</source>
        <translation>未保存，因为保存后将无法再打开。%1</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; must end in one of %2.</source>
        <translation>名称“%1”必须以 %2 之一结尾。</translation>
    </message>
    <message>
        <source>A handout is a PDF file, so its name must end in .pdf.</source>
        <translation>讲义是 PDF 文件，名称必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist.</source>
        <translation>无法写入 %1：所在文件夹不存在。</translation>
    </message>
    <message>
        <source>There is no chart here whose data could be saved.</source>
        <translation>这里没有可保存数据的图表。</translation>
    </message>
    <message>
        <source>This page has no steps to go through.</source>
        <translation>此页面没有可逐步播放的步骤。</translation>
    </message>
    <message>
        <source>%1 cannot be opened. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>GIF and MP4 are made by ffmpeg, which is not installed. Install it (on Debian and Ubuntu: sudo apt install ffmpeg), or export all steps as a PDF handout.</source>
        <translation>GIF 和 MP4 由 ffmpeg 生成，但它尚未安装。请安装它（Debian 和 Ubuntu：sudo apt install ffmpeg），或把所有步骤导出为 PDF 讲义。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 失败：%1</translation>
    </message>
    <message>
        <source>ffmpeg ended before the animation did.</source>
        <translation>动画尚未结束，ffmpeg 就已退出。</translation>
    </message>
    <message>
        <source>The last state did not come back, and is kept as %1. %2</source>
        <translation>未能恢复上次的状态，已将其保留为 %1。%2</translation>
    </message>
    <message>
        <source>--%1 needs --export.</source>
        <translation>--%1 需要 --export。</translation>
    </message>
    <message>
        <source>That view is no longer on show.</source>
        <translation>该视图已不再显示。</translation>
    </message>
    <message>
        <source>The picture is out of date, so there is nothing to export.</source>
        <translation>图已过时，没有可导出的内容。</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>无法写入标准输出。</translation>
    </message>
    <message>
        <source>The toy machine has no registers to run out of. Choose a real GPU.</source>
        <translation>玩具机没有寄存器数量的限制。请选择真实的显卡。</translation>
    </message>
    <message>
        <source>Name the program&apos;s source files.</source>
        <translation>请给出程序的源文件。</translation>
    </message>
    <message>
        <source>No SM has the registers for a block of %1 threads with %2 each, so a GPU would refuse this launch.</source>
        <translation>线程块有 %1 个线程、每个线程用 %2 个寄存器时，没有 SM 容得下，显卡会拒绝此次启动。</translation>
    </message>
    <message>
        <source>No fault was found, but this exercise names no operation, so the output cannot be marked.</source>
        <translation>未发现错误，但此练习没有指定运算，所以无法评判输出。</translation>
    </message>
    <message>
        <source>The program has no main(). For a kernel on its own, use &apos;warpwalk-cli run --source&apos;.</source>
        <translation>程序没有 main()。单独的核函数请用“warpwalk-cli run --source”。</translation>
    </message>
    <message>
        <source>The program calls %1, from a library that Warpwalk does not link.</source>
        <translation>程序调用了 %1，它所在的库 Warpwalk 不会链接。</translation>
    </message>
    <message>
        <source>The program calls %1, which Warpwalk&apos;s CUDA runtime does not have. With a GPU, --backend gpu can run it.</source>
        <translation>程序调用了 %1，Warpwalk 的 CUDA 运行时没有它。有 GPU 时可用 --backend gpu 运行。</translation>
    </message>
    <message>
        <source>The program uses %1, which none of its files defines. Name all of its source files.</source>
        <translation>程序用到了 %1，但它的文件都没有定义。请给出全部源文件。</translation>
    </message>
    <message>
        <source>More than one file defines %1.</source>
        <translation>多个文件都定义了 %1。</translation>
    </message>
    <message>
        <source>The program cannot be linked.
%1</source>
        <translation>程序无法链接。
%1</translation>
    </message>
    <message>
        <source>There is no readable file &apos;%1&apos;.</source>
        <translation>没有可读的文件“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no .cu, .cpp or .c file. Headers need not be named, and the program&apos;s own arguments go after --.</source>
        <translation>“%1”不是 .cu、.cpp 或 .c 文件。头文件不必给出，程序自己的参数写在 -- 之后。</translation>
    </message>
    <message>
        <source>The compiler cannot read &apos;%1&apos;, whose path has a quote or a line break.</source>
        <translation>编译器无法读取“%1”：路径中有引号或换行。</translation>
    </message>
    <message>
        <source>There is no folder &apos;%1&apos;.</source>
        <translation>没有文件夹“%1”。</translation>
    </message>
    <message>
        <source>This build of Warpwalk runs programs that CUDA %1 compiles, and the toolkit that it found is CUDA %2.</source>
        <translation>此版本的 Warpwalk 运行由 CUDA %1 编译的程序，而找到的工具包是 CUDA %2。</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message>
        <source>  CUDA calls %1 to %2 of the %3 so far:
</source>
        <translation>  到目前为止共 %3 次 CUDA 调用，第 %1 至 %2 次：
</translation>
    </message>
    <message>
        <source>The program uses more than the limit of %1 MiB, which is half of this machine&apos;s memory.</source>
        <translation>程序使用的内存超过了 %1 MiB 的上限，即本机内存的一半。</translation>
    </message>
    <message>
        <source>The program was still running at the limit of %1 seconds. --timeout sets another.</source>
        <translation>到 %1 秒的上限时程序仍在运行。可用 --timeout 另设上限。</translation>
    </message>
    <message>
        <source>The host code has run for the limit of %1 seconds with no CUDA call. If that is no endless loop, --timeout gives it longer.</source>
        <translation>主机代码已运行 %1 秒（上限）而没有任何 CUDA 调用。如果不是死循环，可用 --timeout 延长时间。</translation>
    </message>
    <message>
        <source>A temporary file cannot be written: %1</source>
        <translation>无法写入临时文件：%1</translation>
    </message>
    <message>
        <source>The program was interrupted.</source>
        <translation>程序被中断。</translation>
    </message>
    <message>
        <source>The host code crashed: %1.</source>
        <translation>主机代码崩溃：%1。</translation>
    </message>
    <message>
        <source>The program wrote more than the limit of 64 MiB. The rest is not kept.</source>
        <translation>程序的输出超过了 64 MiB 的上限，其余部分未保留。</translation>
    </message>
    <message>
        <source>The program ran on the GPU, where nothing is checked or counted.</source>
        <translation>程序在 GPU 上运行，没有做任何检查或计数。</translation>
    </message>
    <message>
        <source>Races, barriers and undefined values were not checked.</source>
        <translation>未检查竞争、屏障和未定义的值。</translation>
    </message>
    <message>
        <source>It was not sent to the GPU, where such a fault could hang the GPU or end the run.</source>
        <translation>未送上 GPU：这类错误可能使显卡挂起或运行中止。</translation>
    </message>
    <message>
        <source>It was not sent to the GPU: one block has so much to do that it could hold the GPU for minutes.</source>
        <translation>未送上 GPU：单个线程块的工作量太大，可能占用显卡数分钟。</translation>
    </message>
    <message>
        <source>The GPU gives %1 where the CPU gives %2.</source>
        <translation>显卡得到 %1，而 CPU 得到 %2。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses a null pointer on line %3.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行使用了空指针。</translation>
    </message>
    <message>
        <source>Check that the pointer is set, and that its allocation succeeded.</source>
        <translation>请检查指针是否已赋值，分配是否成功。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses a pointer to host memory on line %3.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行使用了指向主机内存的指针。</translation>
    </message>
    <message>
        <source>Give the kernel memory from cudaMalloc or cudaMallocManaged. That goes for pointers inside structs too.</source>
        <translation>请给核函数传入 cudaMalloc 或 cudaMallocManaged 分配的内存。结构体内的指针也是如此。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses %4 on line %3, after it was freed.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行使用了已释放的 %4。</translation>
    </message>
    <message>
        <source>Free it after the last launch that uses it.</source>
        <translation>请在最后一次用到它的启动之后再释放。</translation>
    </message>
    <message>
        <source>cudaMalloc does not clear memory. Fill it with cudaMemcpy or cudaMemset first, and give their sizes in bytes.</source>
        <translation>cudaMalloc 不会清零内存。请先用 cudaMemcpy 或 cudaMemset 填充，大小以字节计。</translation>
    </message>
    <message>
        <source>Host code uses the memory of %1, which is on the device.</source>
        <translation>主机代码使用了 %1 的内存，而它在设备上。</translation>
    </message>
    <message>
        <source>Copy it with cudaMemcpy, or allocate it with cudaMallocManaged.</source>
        <translation>请用 cudaMemcpy 复制，或用 cudaMallocManaged 分配。</translation>
    </message>
    <message>
        <source>%1 failed with %2. %3</source>
        <translation>%1 失败，返回 %2。%3</translation>
    </message>
    <message>
        <source>Check what each call returns, and cudaGetLastError() after a launch.</source>
        <translation>请检查每次调用的返回值，并在启动之后检查 cudaGetLastError()。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>On a real GPU these two threads share a warp; on the toy machine they do not. A kernel that counts on warps of 32 cannot run here. Put __syncthreads() between the two.</source>
        <translation>在真实显卡上这两个线程同属一个线程束，在玩具机上则不是。依赖 32 通道线程束的核函数无法在这里运行。请在两者之间加 __syncthreads()。</translation>
    </message>
    <message>
        <source>The driver cannot compile this kernel for the GPU: %1</source>
        <translation>驱动程序无法为此显卡编译该核函数：%1</translation>
    </message>
    <message>
        <source>The host waited before it worked, so host and GPU took turns.</source>
        <translation>主机先等待再工作，于是主机和显卡只能轮流运行。</translation>
    </message>
    <message>
        <source>Half-GPU kernels</source>
        <translation>占半卡的核函数</translation>
    </message>
    <message>
        <source>Full-GPU kernels</source>
        <translation>占满卡的核函数</translation>
    </message>
    <message>
        <source>Each kernel fills the GPU, so four streams are no faster than one.</source>
        <translation>每个核函数都占满显卡，所以四个流并不比一个快。</translation>
    </message>
    <message>
        <source>Copies have engines of their own, so they overlap even a full GPU.</source>
        <translation>复制有专用的引擎，即使显卡已满也能重叠。</translation>
    </message>
    <message>
        <source>This launch needs %1 bytes for &apos;%2&apos;, more than any GPU has.</source>
        <translation>此次启动需要为“%2”分配 %1 字节，超出了任何显卡的容量。</translation>
    </message>
    <message>
        <source>The last warp waits only for its own lanes, which is safe on every GPU.</source>
        <translation>最后一个线程束只等自己的通道，在任何显卡上都安全。</translation>
    </message>
    <message>
        <source>Following each input to the result passes the limit of %1 values computed. Use fewer elements, or turn the checks off.</source>
        <translation>追踪每个输入到结果所计算的值超过了 %1 个的上限。请减少元素，或关闭检查。</translation>
    </message>
    <message>
        <source>The kernel printed more than the limit of 1 MiB. The rest is not shown.</source>
        <translation>核函数打印的内容超过了 1 MiB 的上限，其余部分未显示。</translation>
    </message>
    <message>
        <source>The parameter &apos;%1&apos; is declared %2. A kernel on its own is given arrays of one type: int, float or double. For others, write a main() and run it with &apos;warpwalk-cli program&apos;.</source>
        <translation>参数“%1”声明为 %2。单独的核函数只能得到同一类型的数组：int、float 或 double。其他类型请写一个 main()，用“warpwalk-cli program”运行。</translation>
    </message>
    <message>
        <source>The __constant__ variable &apos;%1&apos; holds zeros, since no host code runs here. Give it an initial value, or use &apos;warpwalk-cli program&apos;.</source>
        <translation>这里不运行主机代码，所以 __constant__ 变量“%1”全为零。请给它初始值，或改用“warpwalk-cli program”。</translation>
    </message>
    <message>
        <source>The output was not checked: it is no sum, minimum, maximum or dot product of the input. If it should be one, choose that operation.</source>
        <translation>未检查输出：它不是输入的和、最小值、最大值或点积。如果应当是，请选择相应的运算。</translation>
    </message>
    <message>
        <source>The output of a kernel that is no reduction has n elements, and the limit is 2^24. Use fewer, or choose the operation.</source>
        <translation>非归约核函数的输出有 n 个元素，上限为 2^24。请减少元素，或选择运算。</translation>
    </message>
    <message>
        <source>Line %1 uses %2, which needs warps of 32 lanes; the toy machine&apos;s have %3. Choose a real GPU, or another kernel.</source>
        <translation>第 %1 行用到了 %2，它需要 32 通道的线程束，而玩具机只有 %3 个通道。请选择真实的显卡，或换一个核函数。</translation>
    </message>
    <message>
        <source>%1 was freed before.</source>
        <translation>%1 之前已被释放。</translation>
    </message>
    <message>
        <source>The pointer is not the start of an allocation.</source>
        <translation>该指针不是某次分配的起点。</translation>
    </message>
    <message>
        <source>cudaFreeHost is for pinned memory, and cudaFree for the rest.</source>
        <translation>cudaFreeHost 用于页锁定内存，其余用 cudaFree。</translation>
    </message>
    <message>
        <source>The range is not managed memory.</source>
        <translation>该范围不是托管内存。</translation>
    </message>
    <message>
        <source>The memory is not pinned.</source>
        <translation>该内存不是页锁定内存。</translation>
    </message>
    <message>
        <source>The %1 is a null pointer.</source>
        <translation>%1是空指针。</translation>
    </message>
    <message>
        <source>A row is wider than the pitch of the %1.</source>
        <translation>一行比%1的间距还宽。</translation>
    </message>
    <message>
        <source>It takes %1 bytes from byte %2 of %3, which has %4.</source>
        <translation>它要从 %3 的第 %2 字节起取 %1 字节，而它只有 %4 字节。</translation>
    </message>
    <message>
        <source>The %1 is not device memory.</source>
        <translation>%1不是设备内存。</translation>
    </message>
    <message>
        <source>There is no such direction.</source>
        <translation>没有这个方向。</translation>
    </message>
    <message>
        <source>destination</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>The symbol is no __device__ or __constant__ variable. Give its name, with no &amp; and no quotes.</source>
        <translation>该符号不是 __device__ 或 __constant__ 变量。请直接给出名字，不加 &amp; 和引号。</translation>
    </message>
    <message>
        <source>The symbol&apos;s end of the copy is on the device.</source>
        <translation>复制中符号的一端在设备上。</translation>
    </message>
    <message>
        <source>The interpreter is one GPU, number 0, and there is no GPU %1.</source>
        <translation>解释器是一个 GPU，编号为 0，没有 GPU %1。</translation>
    </message>
    <message>
        <source>Warpwalk&apos;s runtime has no answer to cudaDeviceGetAttribute for attribute %1.</source>
        <translation>Warpwalk 的运行时无法回答 cudaDeviceGetAttribute 的属性 %1。</translation>
    </message>
    <message>
        <source>The function is no kernel.</source>
        <translation>该函数不是核函数。</translation>
    </message>
    <message>
        <source>The kernel has %1 bytes of static shared memory. No GPU allows more than %2, so nvcc would not build it for one.</source>
        <translation>核函数有 %1 字节的静态共享内存。任何 GPU 都不允许超过 %2，所以 nvcc 不会为 GPU 构建它。</translation>
    </message>
    <message>
        <source>It asks for %1 bytes of dynamic shared memory, and the kernel may have %2. cudaFuncSetAttribute can raise that.</source>
        <translation>它请求 %1 字节的动态共享内存，而该核函数最多可用 %2。可用 cudaFuncSetAttribute 提高。</translation>
    </message>
    <message>
        <source>%1 printed more than the limit of 64 MiB. The rest is not shown.</source>
        <translation>%1 打印的内容超过了 64 MiB 的上限，其余部分未显示。</translation>
    </message>
    <message>
        <source>The launch of %1 does not end. If it is only slow, --timeout gives it as long as you say.</source>
        <translation>%1 的这次启动不会结束。如果只是慢，可用 --timeout 指定时间。</translation>
    </message>
    <message>
        <source>Occupancy is worked out for %1 registers a thread. A GPU&apos;s compiler may use more.</source>
        <translation>占用率按每线程 %1 个寄存器计算。GPU 的编译器可能用得更多。</translation>
    </message>
    <message>
        <source>The event was never created, or has been destroyed.</source>
        <translation>该事件从未创建，或已被销毁。</translation>
    </message>
    <message>
        <source>The stream was never created, or has been destroyed.</source>
        <translation>该流从未创建，或已被销毁。</translation>
    </message>
    <message>
        <source>Both events must have been recorded, with timing on.</source>
        <translation>两个事件都必须已记录，且开启了计时。</translation>
    </message>
    <message>
        <source>The times that this program measures are the interpreter&apos;s, on the CPU. They say nothing about a GPU&apos;s speed.</source>
        <translation>此程序测得的是解释器在 CPU 上的时间，与 GPU 的速度无关。</translation>
    </message>
    <message>
        <source>[launch %1, %2: %3%]</source>
        <translation>[第 %1 次启动，%2：%3%]</translation>
    </message>
    <message>
        <source>There is not enough memory to interpret this program.</source>
        <translation>内存不足，无法解释执行此程序。</translation>
    </message>
    <message>
        <source>It asks for %1 bytes, and the %2 has %3 free.</source>
        <translation>它请求 %1 字节，而 %2 只剩 %3 字节。</translation>
    </message>
    <message>
        <source>What the kernels printed was never shown, as on a GPU: the program ended without waiting for them. Call cudaDeviceSynchronize().</source>
        <translation>与在 GPU 上一样，核函数打印的内容没有显示：程序没等它们完成就结束了。请调用 cudaDeviceSynchronize()。</translation>
    </message>
    <message>
        <source>%1 is never freed.</source>
        <translation>%1 从未被释放。</translation>
    </message>
    <message>
        <source>%1 is never freed, nor are other allocations: %2 in all.</source>
        <translation>%1 从未被释放，还有别的分配也没有：共 %2 个。</translation>
    </message>
    <message>
        <source>The pointer for its result is null.</source>
        <translation>用于存放结果的指针为空。</translation>
    </message>
    <message>
        <source>With %1 registers a thread, this GPU runs at most %2 threads a block.</source>
        <translation>每个线程用 %1 个寄存器时，此显卡每块最多运行 %2 个线程。</translation>
    </message>
    <message>
        <source>The block needs %1 bytes of shared memory, and this GPU allows %2.</source>
        <translation>线程块需要 %1 字节共享内存，而此显卡只允许 %2 字节。</translation>
    </message>
    <message>
        <source>A cooperative launch needs all %1 blocks resident at once, and this GPU holds %2 of them.</source>
        <translation>协作启动要求全部 %1 个线程块同时驻留，而此显卡只能容纳 %2 个。</translation>
    </message>
    <message>
        <source>This run needs %1 MiB, more than the GPU has free.</source>
        <translation>此次运行需要 %1 MiB，超过了显卡的可用内存。</translation>
    </message>
    <message>
        <source>There is no panel &apos;%1&apos; here. The panels are: %2.</source>
        <translation>这里没有“%1”这个面板。面板有：%2。</translation>
    </message>
    <message>
        <source>Line %1 has a quote that is not closed.</source>
        <translation>第 %1 行有未闭合的引号。</translation>
    </message>
    <message>
        <source>There is a zero-width character here, %1. Delete it.</source>
        <translation>这里有一个零宽字符 %1，请删除。</translation>
    </message>
    <message>
        <source>There is a full-width space here, %1. Use a plain one.</source>
        <translation>这里有一个全角空格 %1，请改用普通空格。</translation>
    </message>
    <message>
        <source>There is a no-break space here, %1. Use a plain one.</source>
        <translation>这里有一个不换行空格 %1，请改用普通空格。</translation>
    </message>
    <message>
        <source>There is an unusual space here, %1. Use a plain one.</source>
        <translation>这里有一个特殊空格 %1，请改用普通空格。</translation>
    </message>
    <message>
        <source>There is a curly quote here, %2 (%1). Use the straight %3</source>
        <translation>这里有一个弯引号 %2（%1），请改用直引号 %3</translation>
    </message>
    <message>
        <source>There is a wide or typographic %2 here (%1). Use the plain %3</source>
        <translation>这里有一个全角或排版用的 %2（%1），请改用半角的 %3</translation>
    </message>
    <message>
        <source>The source does not compile.</source>
        <translation>源代码无法编译。</translation>
    </message>
    <message>
        <source>%1
%2(%3): %4</source>
        <translation>%1
%2(%3)：%4</translation>
    </message>
    <message>
        <source>%1 is not plain text in any one encoding. Save it as UTF-8.</source>
        <translation>%1 不是任何单一编码的纯文本。请把它存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, so it is not replaced. Choose another name.</source>
        <translation>%1 是输入文件之一，所以不会被替换。请换一个名字。</translation>
    </message>
    <message>
        <source>This system cannot keep a compiler away from your files: that takes Linux 5.13 with Landlock. If you trust the source, save it as a .cu file and open that.</source>
        <translation>此系统无法阻止编译器读取你的文件：这需要带 Landlock 的 Linux 5.13。如果你信任这份源代码，请把它存为 .cu 文件再打开。</translation>
    </message>
    <message>
        <source>The other machine&apos;s GPU could not be reached, so nothing was measured. %1</source>
        <translation>无法连接另一台机器的 GPU，所以没有做任何测量。%1</translation>
    </message>
    <message>
        <source>Source from a saved file or a lesson reads none of your files. If you trust it, save it as a .cu file and open that.</source>
        <translation>来自保存的文件或课程的源代码不能读取你的文件。如果你信任它，请把它存为 .cu 文件再打开。</translation>
    </message>
    <message>
        <source>This input hides a fault. On the input %1 the kernel faults or hangs.</source>
        <translation>这组输入掩盖了一个错误。输入为 %1 时核函数会出错或挂起。</translation>
    </message>
    <message>
        <source>This input hides a fault. On the input %1 the result is %2, but the CPU gets %3.</source>
        <translation>这组输入掩盖了一个错误。输入为 %1 时结果是 %2，而 CPU 得到 %3。</translation>
    </message>
    <message>
        <source>The true result is too large even for a double.</source>
        <translation>真实结果连 double 也放不下。</translation>
    </message>
    <message>
        <source>The true result, %1, does not fit in %2, so it overflows. Use a wider type, or fewer elements.</source>
        <translation>真实结果 %1 超出了 %2 的范围，发生了溢出。请用更宽的类型，或减少元素。</translation>
    </message>
    <message>
        <source>Only the interpreter can step through a kernel. Leave out --backend gpu.</source>
        <translation>只有解释器能单步执行核函数。请去掉 --backend gpu。</translation>
    </message>
    <message>
        <source>There is no launch %1. Launches count from 0, and the program made %2.</source>
        <translation>没有第 %1 次启动。启动从 0 开始编号，程序共启动了 %2 次。</translation>
    </message>
    <message>
        <source>Give --registers, or --variant or --source to ask the compiler.</source>
        <translation>请给出 --registers，或用 --variant、--source 向编译器查询。</translation>
    </message>
    <message>
        <source>The ladder and recordings are of the built-in kernels. With --source, give --over shapes or sizes.</source>
        <translation>阶梯和记录只针对内置核函数。使用 --source 时，请给出 --over shapes 或 sizes。</translation>
    </message>
    <message>
        <source>
… %1 bytes are not shown …
</source>
        <translation>
… 有 %1 字节未显示 …
</translation>
    </message>
    <message>
        <source>--%1 needs --program.</source>
        <translation>--%1 需要 --program。</translation>
    </message>
    <message>
        <source>A program has no picture until it has run. Give --program and --launch.</source>
        <translation>程序运行之后才有图。请给出 --program 和 --launch。</translation>
    </message>
    <message>
        <source>  %1 is allocated at %2:%3.
</source>
        <translation>  %1 分配于 %2:%3。
</translation>
    </message>
    <message>
        <source>  As a result: %1
</source>
        <translation>  由此导致：%1
</translation>
    </message>
    <message>
        <source>Running launch %1</source>
        <translation>正在运行第 %1 次启动</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 sources. Open the folder of one program.</source>
        <translation>%1 中的源文件超过了 %2 个的上限。请打开单个程序的文件夹。</translation>
    </message>
    <message>
        <source>%1 has no .cu, .cpp or .c file.</source>
        <translation>%1 中没有 .cu、.cpp 或 .c 文件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no name for a program&apos;s file.</source>
        <translation>“%1”不能用作程序的文件名。</translation>
    </message>
    <message>
        <source>The compiler&apos;s debug information cannot be read.</source>
        <translation>无法读取编译器的调试信息。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses element %4 of a local array on line %3, which has room for %5.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行使用了局部数组的第 %4 个元素，而该数组只能容纳 %5 个。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 accesses %4 bytes of %5 at once on line %3, but that array need not start at a multiple of %4.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行一次访问 %5 的 %4 个字节，但该数组的起始地址不一定是 %4 的倍数。</translation>
    </message>
    <message>
        <source>Declare it with __align__(%1).</source>
        <translation>请用 __align__(%1) 声明它。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 uses a texture or surface on line %3 that was never created, or has been destroyed.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行使用了从未创建或已销毁的纹理或表面。</translation>
    </message>
    <message>
        <source>On line %3, the mask of thread %1 of block %2 names a lane that passes another mask.</source>
        <translation>在第 %3 行，线程块 %2 的线程 %1 的掩码包含了一个使用另一掩码的通道。</translation>
    </message>
    <message>
        <source>All the lanes that a mask names must pass that same mask.</source>
        <translation>掩码所包含的全部通道必须传入同一个掩码。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 shuffles on line %3 with a width that is no power of two up to 32.</source>
        <translation>线程块 %2 的线程 %1 在第 %3 行洗牌时，宽度不是 32 以内的 2 的幂。</translation>
    </message>
    <message>
        <source>Use a width of 2, 4, 8, 16 or 32.</source>
        <translation>宽度请用 2、4、8、16 或 32。</translation>
    </message>
    <message>
        <source>Host code uses %1 after it was freed.</source>
        <translation>主机代码在 %1 释放之后使用了它。</translation>
    </message>
    <message>
        <source>Free it after its last use.</source>
        <translation>请在最后一次使用之后再释放。</translation>
    </message>
    <message>
        <source>%1 uses memory that it may not. %3</source>
        <translation>%1 使用了不该使用的内存。%3</translation>
    </message>
    <message>
        <source>%1 on line %2 writes it</source>
        <translation>第 %2 行的 %1 写入它</translation>
    </message>
    <message>
        <source>%1 on line %2 reads it</source>
        <translation>第 %2 行的 %1 读取它</translation>
    </message>
    <message>
        <source>host code</source>
        <translation>主机代码</translation>
    </message>
    <message>
        <source>Line %1 asks for an event&apos;s time, but %2 on line %3 may not have ended. A GPU then answers cudaErrorNotReady.</source>
        <translation>第 %1 行查询事件的时间，但第 %3 行的 %2 可能还没结束。这时 GPU 会返回 cudaErrorNotReady。</translation>
    </message>
    <message>
        <source>Call cudaEventSynchronize() on the later event first.</source>
        <translation>请先对后一个事件调用 cudaEventSynchronize()。</translation>
    </message>
    <message>
        <source>Nothing orders two uses of %1: %2, and %3 with no wait for that to end.</source>
        <translation>对 %1 的两次使用没有先后保证：%2，而 %3，其间没有等待前者结束。</translation>
    </message>
    <message>
        <source>Launches and asynchronous copies return at once. Call cudaDeviceSynchronize(), or cudaStreamSynchronize() on that stream, before the host goes on.</source>
        <translation>启动和异步复制会立即返回。主机继续之前，请调用 cudaDeviceSynchronize()，或对该流调用 cudaStreamSynchronize()。</translation>
    </message>
    <message>
        <source>They are in different streams. Put them in one, or join the two with cudaEventRecord() and cudaStreamWaitEvent().</source>
        <translation>它们在不同的流中。请放进同一个流，或用 cudaEventRecord() 和 cudaStreamWaitEvent() 把两者连起来。</translation>
    </message>
    <message>
        <source>Nothing wrote %1 of the %2 bytes that line %3 copies back, and line %4 reads them: %5.</source>
        <translation>第 %3 行复制回来的 %2 个字节中有 %1 个从未被写入，而第 %4 行读取了它们：%5。</translation>
    </message>
    <message>
        <source>Nothing wrote %1 of the %2 elements that line %3 copies back, and line %4 reads them: %5.</source>
        <translation>第 %3 行复制回来的 %2 个元素中有 %1 个从未被写入，而第 %4 行读取了它们：%5。</translation>
    </message>
    <message>
        <source>No kernel has written to it. Check that this is the array which the kernel fills, and that the launch succeeded.</source>
        <translation>没有核函数写过它。请确认这就是核函数填写的数组，并且启动成功了。</translation>
    </message>
    <message>
        <source>Check the index and the guard in %1, which line %2 launches with %3 threads.</source>
        <translation>请检查 %1 中的下标和边界条件；第 %2 行用 %3 个线程启动了它。</translation>
    </message>
    <message>
        <source>Line %2 launches %1 with only %3 threads. Was the grid&apos;s size rounded down? Round it up: (n + block - 1) / block.</source>
        <translation>第 %2 行只用 %3 个线程启动了 %1。网格大小是否向下取整了？请向上取整：(n + block - 1) / block。</translation>
    </message>
    <message>
        <source>Line %2 launches %1 with %4 threads along x and %5 along y. Are x and y swapped, there or in the kernel?</source>
        <translation>第 %2 行启动 %1 时，x 方向有 %4 个线程，y 方向有 %5 个。是不是在那里或核函数中把 x 和 y 弄反了？</translation>
    </message>
    <message>
        <source>Each thread reads the old value and writes a new one, so updates get lost, and no barrier can help. Use atomicAdd(), or another atomic such as atomicMax().</source>
        <translation>每个线程先读旧值再写新值，更新会丢失，加屏障也没用。请使用 atomicAdd()，或 atomicMax() 等其他原子操作。</translation>
    </message>
    <message>
        <source>An atomic that ends in _block is atomic only within its block. Use the plain one.</source>
        <translation>以 _block 结尾的原子操作只在本线程块内是原子的。请使用普通的版本。</translation>
    </message>
    <message>
        <source>Line %1 uses &apos;%2&apos;, which this file does not define. Device code cannot reach another file&apos;s: define it in a header, or build with warpwalk-nvcc -rdc=true.</source>
        <translation>第 %1 行使用了本文件没有定义的“%2”。设备代码不能引用其他文件中的定义：请在头文件中定义，或用 warpwalk-nvcc -rdc=true 构建。</translation>
    </message>
    <message>
        <source>Vector loads</source>
        <translation>向量加载</translation>
    </message>
    <message>
        <source>Each load fetches 16 bytes, so more data is on its way from memory at once.</source>
        <translation>每次加载取 16 字节，同时在途的数据更多。</translation>
    </message>
    <message>
        <source>Threads still have few loads in flight, and the last block waits behind two fences.</source>
        <translation>每个线程在途的加载仍然不多，最后一个线程块还要等两道栅栏。</translation>
    </message>
    <message>
        <source>A kernel of your own is checked in every block, up to the limit of 2^28 elements and 2^24 warps. To time a larger launch unchecked, give warpwalk-cli --backend gpu --force-gpu.</source>
        <translation>你自己的核函数会逐个线程块检查，上限为 2^26 个元素和 2^24 个线程束。若要不经检查地为更大的启动计时，请给 warpwalk-cli 加上 --backend gpu --force-gpu。 {2^?} {28 ?} {2^?} {24 ?}</translation>
    </message>
    <message>
        <source>The memory of launch %1 was not kept, since a run keeps at most 1 GiB. Run again to keep it.</source>
        <translation>一次运行最多保留 1 GiB，第 %1 次启动的内存没有保留。再运行一次即可保留它。</translation>
    </message>
    <message>
        <source>%1 is not in the program&apos;s own sources, so it cannot be stepped through.</source>
        <translation>%1 不在程序自己的源文件中，无法单步执行。</translation>
    </message>
    <message>
        <source>Free it once, and then set the pointer to null.</source>
        <translation>只释放一次，然后把指针置空。</translation>
    </message>
    <message>
        <source>The sizes of %1 are impossible. Its leading dimension must be at least its number of rows, since cuBLAS stores matrices by columns.</source>
        <translation>%1 的尺寸不可能成立。cuBLAS 按列存储矩阵，主维度不能小于行数。</translation>
    </message>
    <message>
        <source>Its operand %1 does not lie wholly in device memory.</source>
        <translation>它的操作数 %1 不完全位于设备内存中。</translation>
    </message>
    <message>
        <source>Warpwalk&apos;s runtime cannot capture %1 into a graph.</source>
        <translation>Warpwalk 的运行时不能把 %1 捕获到图中。</translation>
    </message>
    <message>
        <source>cuBLAS&apos;s calls are served by the CPU, so their last digits may differ from a GPU&apos;s.</source>
        <translation>cuBLAS 调用由 CPU 完成，末几位数字可能与 GPU 不同。</translation>
    </message>
    <message>
        <source>Check the size here and where it is allocated. Both are in bytes: n * sizeof(element).</source>
        <translation>请检查这里和分配处的大小。两者都以字节计：n * sizeof(元素)。</translation>
    </message>
    <message>
        <source>The destination comes first, and the direction must agree with the pointers. Give a pointer itself, with no &amp;.</source>
        <translation>目标在前，方向必须与指针一致。请直接传入指针，不要加 &amp;。</translation>
    </message>
    <message>
        <source>It takes %1 bytes of the %2, which has only %3.</source>
        <translation>它要用%2的 %1 个字节，而那里只有 %3 个。</translation>
    </message>
    <message>
        <source>Warpwalk&apos;s cuMemcpy2D only fills a CUDA array from the host.</source>
        <translation>Warpwalk 的 cuMemcpy2D 只能从主机填充 CUDA 数组。</translation>
    </message>
    <message>
        <source>Warpwalk&apos;s cuTexObjectCreate only takes a CUDA array.</source>
        <translation>Warpwalk 的 cuTexObjectCreate 只接受 CUDA 数组。</translation>
    </message>
    <message>
        <source>The graph was never created, or has been destroyed.</source>
        <translation>该图从未创建，或已被销毁。</translation>
    </message>
    <message>
        <source>The default stream cannot be captured.</source>
        <translation>默认流不能被捕获。</translation>
    </message>
    <message>
        <source>The kernel did not run. Mend the launch, and call cudaGetLastError() after it.</source>
        <translation>核函数没有运行。请改正启动配置，并在启动之后调用 cudaGetLastError()。</translation>
    </message>
    <message>
        <source>%1 can fill only %2% of an SM&apos;s warps on the %3. What runs out first is: %4.</source>
        <translation>在 %3 上，%1 只能占满一个 SM 的 %2% 线程束。最先用完的是：%4。</translation>
    </message>
    <message>
        <source>A texel has 1, 2 or 4 channels, each of 8, 16 or 32 bits.</source>
        <translation>一个纹素有 1、2 或 4 个分量，每个 8、16 或 32 位。</translation>
    </message>
    <message>
        <source>The pitch must be a multiple of 32 bytes: use cudaMallocPitch.</source>
        <translation>行距必须是 32 字节的倍数：请使用 cudaMallocPitch。</translation>
    </message>
    <message>
        <source>Warpwalk&apos;s textures have no resource views and no sRGB.</source>
        <translation>Warpwalk 的纹理不支持资源视图和 sRGB。</translation>
    </message>
    <message>
        <source>Only integers of 8 or 16 bits can be read as normalised floats.</source>
        <translation>只有 8 位或 16 位整数能读作归一化的浮点数。</translation>
    </message>
    <message>
        <source>Linear filtering needs texels that are read as floats.</source>
        <translation>线性滤波要求纹素读作浮点数。</translation>
    </message>
    <message>
        <source>The program copies %1 bytes between host and device, and its kernels read and write %2. A GPU&apos;s own memory is far faster than that link, so keep data there for more work.</source>
        <translation>程序在主机和设备之间复制了 %1 字节，而核函数读写了 %2 字节。GPU 自己的内存比这条链路快得多，应让数据留在那里多做些事。</translation>
    </message>
    <message>
        <source>The CUDA array was never allocated, or has been freed.</source>
        <translation>该 CUDA 数组从未分配，或已被释放。</translation>
    </message>
    <message>
        <source>The kernel needs %1 registers a thread, so a GPU has room for at most %2 threads a block, not %3. Use fewer, or __launch_bounds__(%3).</source>
        <translation>核函数每个线程需要 %1 个寄存器，因此 GPU 每块最多容纳 %2 个线程，而不是 %3 个。请减少线程数，或使用 __launch_bounds__(%3)。</translation>
    </message>
    <message>
        <source>The GPU&apos;s output is not the interpreter&apos;s.</source>
        <translation>GPU 的输出与解释器的不同。</translation>
    </message>
    <message>
        <source>Element %1 of the output is %2, where the kernel&apos;s own launch gives %3.</source>
        <translation>输出的第 %1 个元素是 %2，而按核函数原来的启动配置得到的是 %3。</translation>
    </message>
    <message>
        <source>Its output has another length, and was not compared.</source>
        <translation>输出的长度不同，没有比较。</translation>
    </message>
    <message>
        <source>Line %1 sends %3 lanes of a warp to one element of %2[] with an atomic, and they take turns. Combine their values in the warp or the block first.</source>
        <translation>第 %1 行让一个线程束的 %3 个通道对 %2[] 的同一元素做原子操作，它们只能轮流进行。请先在线程束或线程块内合并。</translation>
    </message>
    <message>
        <source>Line %1 has bank conflicts in %2[]: %3 wavefronts a request where %4 would do. Pad its rows by one element, or let neighbouring threads take neighbouring elements.</source>
        <translation>第 %1 行在 %2[] 上有存储体冲突：每次请求 %3 轮，本来 %4 轮就够。请给每行补一个元素，或让相邻线程取相邻元素。</translation>
    </message>
    <message>
        <source>Line %1 reads %2[] with a stride of %5 elements: %3 sectors a request where %4 would do.</source>
        <translation>第 %1 行以 %5 个元素的步长读取 %2[]：每次请求 %3 个扇区，本来 %4 个就够。</translation>
    </message>
    <message>
        <source>Line %1 writes %2[] with a stride of %5 elements: %3 sectors a request where %4 would do.</source>
        <translation>第 %1 行以 %5 个元素的步长写入 %2[]：每次请求 %3 个扇区，本来 %4 个就够。</translation>
    </message>
    <message>
        <source>Line %1 runs with %2 of a warp&apos;s 32 lanes on average. The others wait.</source>
        <translation>第 %1 行平均只用到线程束 32 个通道中的 %2 个，其余的在等待。</translation>
    </message>
    <message>
        <source>Check that some thread writes it first, with a barrier in between. Where there is no input for it, write a neutral value, such as 0 for a sum.</source>
        <translation>请检查是否有线程先写入它，且两者之间有屏障。没有对应输入时，请写入中性值，例如求和时写 0。</translation>
    </message>
    <message>
        <source>Name the files to mark.</source>
        <translation>请指定要批改的文件。</translation>
    </message>
    <message>
        <source>It was still running after %1 seconds.</source>
        <translation>%1 秒后仍在运行。</translation>
    </message>
    <message>
        <source>It does not compile. Line %1: %2</source>
        <translation>无法编译。第 %1 行：%2</translation>
    </message>
    <message>
        <source>It needs more memory than the machine has.</source>
        <translation>所需内存超过本机内存。</translation>
    </message>
    <message>
        <source>Choose one of --csv and --json.</source>
        <translation>--csv 和 --json 只能选一个。</translation>
    </message>
    <message>
        <source>With %1: %2</source>
        <translation>在 %1 下：%2</translation>
    </message>
    <message>
        <source>The lesson&apos;s kernel %1 is missing.</source>
        <translation>缺少本课的核函数 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must name a .cu file in the lesson&apos;s own folder.</source>
        <translation>&apos;%1&apos; 必须是本课所在文件夹中的 .cu 文件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number from 0.</source>
        <translation>&apos;%1&apos; 必须是不小于 0 的数。</translation>
    </message>
    <message>
        <source>&apos;cases&apos; must be a list of 1 to %1 groups of settings.</source>
        <translation>&apos;cases&apos; 必须是包含 1 到 %1 组设置的列表。</translation>
    </message>
    <message>
        <source>A stop with a &apos;mark&apos; needs a &apos;hint&apos;.</source>
        <translation>带有 &apos;mark&apos; 的一站需要 &apos;hint&apos;。</translation>
    </message>
    <message>
        <source>It has no output.</source>
        <translation>它没有输出。</translation>
    </message>
    <message>
        <source>The exercise&apos;s reference kernel fails with %1. %2</source>
        <translation>练习的参考核函数在 %1 下失败。%2</translation>
    </message>
    <message>
        <source>The output has another type or length than the exercise asks for.</source>
        <translation>输出的类型或长度与练习的要求不同。</translation>
    </message>
    <message>
        <source>Element %1 of the output is %2, and should be %3.</source>
        <translation>输出的第 %1 个元素是 %2，应为 %3。</translation>
    </message>
    <message>
        <source>A web page holds at most %1 steps, and this run has %2.</source>
        <translation>一个网页最多容纳 %1 步，而这次运行有 %2 步。</translation>
    </message>
    <message>
        <source>A stop cannot be on the Start page.</source>
        <translation>课程的站点不能在起始页上。</translation>
    </message>
    <message>
        <source>On the GPU, &apos;%1&apos; gives another result than the rungs before it.</source>
        <translation>在 GPU 上，“%1”的结果与之前各级不同。</translation>
    </message>
    <message>
        <source>It is right, but over its budget: %1 is %2, and the most allowed is %3.</source>
        <translation>结果正确，但超出预算：%1 为 %2，最多允许 %3。</translation>
    </message>
    <message>
        <source>Thread %1 of block %2 stays for ever on line %3: the compiler tests this loop&apos;s condition once, before the loop.</source>
        <translation>线程块 %2 的线程 %1 永远停在第 %3 行：编译器只在循环之前判断一次循环条件。</translation>
    </message>
    <message>
        <source>Change the condition inside the loop. If it is a flag that another thread sets, declare it volatile, or read it with an atomic.</source>
        <translation>请在循环内改变条件。如果它是由其他线程设置的标志，请声明为 volatile，或用原子操作读取。</translation>
    </message>
    <message>
        <source>On Windows, Warpwalk runs kernels but no host code. For a whole program, install Warpwalk for Linux in WSL2.</source>
        <translation>在 Windows 上，Warpwalk 可以运行核函数，但不能运行主机代码。要运行完整程序，请在 WSL2 中安装 Linux 版 Warpwalk。</translation>
    </message>
    <message>
        <source>%1 is not the file that NVIDIA published: its SHA-256 differs. Nothing was installed.</source>
        <translation>%1 不是 NVIDIA 发布的文件：SHA-256 不一致。未安装任何内容。</translation>
    </message>
    <message>
        <source>Fetching NVIDIA&apos;s compiler</source>
        <translation>正在下载 NVIDIA 编译器</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written.</source>
        <translation>无法写入文件夹 %1。</translation>
    </message>
    <message>
        <source>This compiler cannot be kept away from your files. If you trust the source, save it as a .cu file and open that.</source>
        <translation>无法阻止此编译器访问你的文件。如果信任该源代码，请将其保存为 .cu 文件后再打开。</translation>
    </message>
    <message>
        <source>%1 cannot be reached (Windows error %2). Check your connection.</source>
        <translation>无法访问 %1（Windows 错误 %2）。请检查网络连接。</translation>
    </message>
    <message>
        <source>The server answers %1 for %2.</source>
        <translation>服务器对 %2 返回了 %1。</translation>
    </message>
    <message>
        <source>Windows cannot hold a child process to its limits: %1</source>
        <translation>Windows 无法限制子进程的资源：%1</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked.</source>
        <translation>无法解压 %1。</translation>
    </message>
    <message>
        <source>%1
Press &quot;Fetch it&quot; at the foot of the window, or run: warpwalk-cli fetch</source>
        <translation>%1
请点击窗口底部的“下载”，或运行：warpwalk-cli fetch</translation>
    </message>
</context>
<context>
    <name>ww::app::CompilerOffer</name>
    <message>
        <source>Fetch it</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Your own kernels need NVIDIA&apos;s compiler. Warpwalk can fetch it from PyPI: %1 MB, under NVIDIA&apos;s licence. It needs no GPU.</source>
        <translation>运行你自己的核函数需要 NVIDIA 编译器。Warpwalk 可以从 PyPI 下载它：%1 MB，遵循 NVIDIA 的许可协议。不需要 GPU。</translation>
    </message>
    <message>
        <source>You can go on working meanwhile.</source>
        <translation>下载期间可以继续使用。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
</context>
<context>
    <name>ww::app::EditingController</name>
    <message>
        <source>Open a kernel</source>
        <translation>打开核函数</translation>
    </message>
    <message>
        <source>Save the kernel</source>
        <translation>保存核函数</translation>
    </message>
    <message>
        <source>A kernel has to compile and run before it can be saved as a program.</source>
        <translation>核函数必须先能编译和运行，才能保存为程序。</translation>
    </message>
    <message>
        <source>Save as a complete program</source>
        <translation>保存为完整程序</translation>
    </message>
    <message>
        <source>Your edits have no backup, so save them yourself.</source>
        <translation>你的修改没有备份，请自行保存。</translation>
    </message>
    <message>
        <source>CUDA sources (*.cu *.cuh);;All files (*)</source>
        <translation>CUDA 源文件 (*.cu *.cuh);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>ww::app::FileMenu</name>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF drawing (*.pdf)</source>
        <translation>PDF 矢量图 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved work (*.warpwalk)</source>
        <translation>工作文件 (*.warpwalk)</translation>
    </message>
    <message>
        <source>Run on this GPU</source>
        <translation>在本机 GPU 运行</translation>
    </message>
    <message>
        <source>Nothing of the opened file has run on this GPU. Run its kernels here, and show their times in place of the saved ones.</source>
        <translation>所打开文件的内容尚未在本机 GPU 上运行过。在这里运行其核函数，并用所得时间代替保存的时间。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Saved work and figures (Alt+F)</source>
        <translation>工作文件与插图（Alt+F）</translation>
    </message>
    <message>
        <source>&amp;Open work…</source>
        <translation>打开工作(&amp;O)…</translation>
    </message>
    <message>
        <source>Open work</source>
        <translation>打开工作</translation>
    </message>
    <message>
        <source>&amp;Recent work</source>
        <translation>最近的工作(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save work</source>
        <translation>保存工作(&amp;S)</translation>
    </message>
    <message>
        <source>Save work &amp;as…</source>
        <translation>工作另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export the picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>Export one pa&amp;nel</source>
        <translation>导出单个面板(&amp;N)</translation>
    </message>
    <message>
        <source>Export all steps as a &amp;handout…</source>
        <translation>把所有步骤导出为讲义(&amp;H)…</translation>
    </message>
    <message>
        <source>PDF handout (*.pdf)</source>
        <translation>PDF 讲义 (*.pdf)</translation>
    </message>
    <message>
        <source>Export the ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>GIF animation (*.gif)</source>
        <translation>GIF 动画 (*.gif)</translation>
    </message>
    <message>
        <source>MP4 video (*.mp4)</source>
        <translation>MP4 视频 (*.mp4)</translation>
    </message>
    <message>
        <source>Export a chart&apos;s da&amp;ta</source>
        <translation>导出图表数据(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Save work</source>
        <translation>保存工作</translation>
    </message>
    <message>
        <source>%1 – Warpwalk</source>
        <translation>%1 – Warpwalk</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Co&amp;py one panel</source>
        <translation>复制一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>Open a CUDA &amp;program…</source>
        <translation>打开 CUDA 程序(&amp;P)…</translation>
    </message>
    <message>
        <source>Make a &amp;lesson…</source>
        <translation>制作课程(&amp;L)…</translation>
    </message>
    <message>
        <source>Chan&amp;ge a lesson…</source>
        <translation>修改课程(&amp;G)…</translation>
    </message>
    <message>
        <source>New &amp;kernel</source>
        <translation>新建核函数(&amp;K)</translation>
    </message>
    <message>
        <source>Export the lesson or run as a &amp;web page…</source>
        <translation>把课程或运行导出为网页(&amp;W)…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>ww::app::GpuController</name>
    <message>
        <source>Connecting through %1…</source>
        <translation>正在通过 %1 连接…</translation>
    </message>
    <message>
        <source>%1 Times are recorded ones.</source>
        <translation>%1 所示时间为录制数据。</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU：%1</translation>
    </message>
    <message>
        <source>GPU: %1, through %2</source>
        <translation>GPU：%1，通过 %2</translation>
    </message>
    <message>
        <source>No GPU: times are recorded</source>
        <translation>无 GPU：时间来自记录</translation>
    </message>
</context>
<context>
    <name>ww::app::LessonMaker</name>
    <message>
        <source>Where to keep the new lesson</source>
        <translation>新课程的保存位置</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>Change a lesson</source>
        <translation>修改课程</translation>
    </message>
    <message>
        <source>Set up a view in the main window, then add it here. Every change is saved.</source>
        <translation>在主窗口中设置好视图，再在这里添加。每次修改都会保存。</translation>
    </message>
    <message>
        <source>Turn the main window to the page that the stop is to show.</source>
        <translation>请把主窗口切换到这一站要显示的页面。</translation>
    </message>
    <message>
        <source>Look at this.</source>
        <translation>请看这里。</translation>
    </message>
    <message>
        <source>A right kernel</source>
        <translation>正确的核函数</translation>
    </message>
    <message>
        <source>CUDA sources (*.cu)</source>
        <translation>CUDA 源文件 (*.cu)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>ww::app::LessonPlayer</name>
    <message>
        <source>This stop cannot be set up. %1</source>
        <translation>无法设置这一站。%1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>You are off the lesson&apos;s path. Try what you like; it will wait.</source>
        <translation>你已离开课程路线。尽管尝试，随时可以回来。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>This picture has no fact &apos;%1&apos;.</source>
        <translation>此图没有“%1”这项数据。</translation>
    </message>
    <message>
        <source>It is %1. %2</source>
        <translation>答案是 %1。%2</translation>
    </message>
    <message>
        <source>✓ Yes, %1. %2</source>
        <translation>✓ 答对了，是 %1。%2</translation>
    </message>
    <message>
        <source>✗ You said %1, but it is %2. %3</source>
        <translation>✗ 你答的是 %1，答案是 %2。%3</translation>
    </message>
    <message>
        <source>✓ Solved: it is right and clean, on other inputs and in another order too.</source>
        <translation>✓ 已解决：结果正确，没有问题；换用其他输入和顺序也是如此。</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>✗ Not yet. %1</source>
        <translation>✗ 还不对。%1</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>正在评判…</translation>
    </message>
    <message>
        <source>The checker sees a fault.</source>
        <translation>检查器发现了错误。</translation>
    </message>
    <message>
        <source>Show the findings</source>
        <translation>显示发现的问题</translation>
    </message>
</context>
<context>
    <name>ww::app::MainWindow</name>
    <message>
        <source>Shows what a CUDA kernel does, warp by warp.</source>
        <translation>逐个线程束展示 CUDA 核函数的执行过程。</translation>
    </message>
    <message>
        <source>Warpwalk</source>
        <translation>Warpwalk</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>The page to open on.</source>
        <translation>启动时打开的页面。</translation>
    </message>
    <message>
        <source>Set one of that page&apos;s controls, such as scene=waves.</source>
        <translation>设置该页面的一个控件，如 scene=waves。</translation>
    </message>
    <message>
        <source>Show the times in a file made by &apos;warpwalk-cli record&apos;.</source>
        <translation>显示“warpwalk-cli record”所生成文件中的时间。</translation>
    </message>
    <message>
        <source>The step to show, counted from 0.</source>
        <translation>要显示的步骤，从 0 起计。</translation>
    </message>
    <message>
        <source>Start a built-in lesson, or one from a file.</source>
        <translation>开始一门内置课程，或文件中的课程。</translation>
    </message>
    <message>
        <source>The stop of that lesson, counted from 1.</source>
        <translation>该课程的第几站，从 1 起计。</translation>
    </message>
    <message>
        <source>light or dark.</source>
        <translation>light 或 dark。</translation>
    </message>
    <message>
        <source>Start in Present mode; with --size, in a window.</source>
        <translation>以演示模式启动；与 --size 同用时在窗口中演示。</translation>
    </message>
    <message>
        <source>The display to present on, by its number from 1 or its name.</source>
        <translation>用于演示的显示器：从 1 起的编号，或其名称。</translation>
    </message>
    <message>
        <source>en or zh_CN. Default: the system&apos;s.</source>
        <translation>en 或 zh_CN。默认跟随系统。</translation>
    </message>
    <message>
        <source>The window&apos;s size in pixels.</source>
        <translation>窗口大小，以像素计。</translation>
    </message>
    <message>
        <source>Save the window once its run is done, and exit.</source>
        <translation>运行完成后保存窗口截图并退出。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Streams</source>
        <translation>流</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Switch the theme (F4). ? lists all keys.</source>
        <translation>切换主题（F4）。按 ? 列出所有按键。</translation>
    </message>
    <message>
        <source>Export all steps, into a .pdf file.</source>
        <translation>把所有步骤导出到一个 .pdf 文件。</translation>
    </message>
    <message>
        <source>Saved work to open.</source>
        <translation>要打开的工作文件。</translation>
    </message>
    <message>
        <source>Export this panel alone: a part of its title, or its number.</source>
        <translation>只导出这个面板：给出其标题的一部分，或其编号。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Open a whole program, from its file or folder.</source>
        <translation>从文件或文件夹打开一个完整的程序。</translation>
    </message>
    <message>
        <source>Run that program, and show this launch, counted from 0.</source>
        <translation>运行该程序，并显示这一次启动（从 0 开始编号）。</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Ten-minute tutorial</source>
        <translation>十分钟教程</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师指南</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>About Warpwalk</source>
        <translation>关于 Warpwalk</translation>
    </message>
    <message>
        <source>Warpwalk %1 shows what CUDA code does.
It is free software, under the GNU General Public License, version 3.</source>
        <translation>Warpwalk %1 展示 CUDA 代码的行为。
它是自由软件，遵循 GNU 通用公共许可证第 3 版。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Save the page&apos;s picture as .png, .svg or .pdf, its animation as .gif or .mp4, its charts&apos; data as .csv, or the lesson or run as .html, and exit.</source>
        <translation>把页面的图保存为 .png、.svg 或 .pdf，动画保存为 .gif 或 .mp4，图表数据保存为 .csv，或把课程或运行保存为 .html，然后退出。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
</context>
<context>
    <name>ww::app::NumbersController</name>
    <message>
        <source>Numbers read: %1. The smallest is %2, the largest %3.</source>
        <translation>已读取 %1 个数。最小为 %2，最大为 %3。</translation>
    </message>
    <message>
        <source>Not all fit an int, so Type will change to double.</source>
        <translation>有些数无法用 int 表示，所以类型将改为 double。</translation>
    </message>
</context>
<context>
    <name>ww::app::PageController</name>
    <message>
        <source>Running the kernel…</source>
        <translation>正在运行核函数…</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Cancelled. Change any control to run again.</source>
        <translation>已取消。更改任一控件即可重新运行。</translation>
    </message>
</context>
<context>
    <name>ww::app::Presenter</name>
    <message>
        <source>The screen is blank. Any key brings the picture back.</source>
        <translation>屏幕已遮黑。按任意键恢复画面。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Fill the screen, with large type (F5)</source>
        <translation>全屏大字显示（F5）</translation>
    </message>
    <message>
        <source>On %1 (%2 × %3)</source>
        <translation>在 %1 上（%2 × %3）</translation>
    </message>
</context>
<context>
    <name>ww::app::ProgramController</name>
    <message>
        <source>Cancelled. Press Run to try again.</source>
        <translation>已取消。按“运行”重试。</translation>
    </message>
    <message>
        <source>Cancelled. Pick a block to go on.</source>
        <translation>已取消。选一个线程块继续。</translation>
    </message>
    <message>
        <source>Edited since the last run</source>
        <translation>上次运行后已修改</translation>
    </message>
    <message>
        <source>The code has changed. Press Run, or Ctrl+Enter.</source>
        <translation>代码已改动。请按“运行”或 Ctrl+Enter。</translation>
    </message>
    <message>
        <source>Running the program…</source>
        <translation>正在运行程序…</translation>
    </message>
    <message>
        <source>No kernel ran. The fault is in the host code, on the marked line.</source>
        <translation>没有核函数运行。问题在主机代码中标出的那一行。</translation>
    </message>
    <message>
        <source>The fault is in the host code, on the marked line, before any kernel ran. Click a launch above to step through it.</source>
        <translation>问题在主机代码中标出的那一行，出现在任何核函数运行之前。点击上方的某次启动可以单步执行它。</translation>
    </message>
    <message>
        <source>Replaying the block…</source>
        <translation>正在重放线程块…</translation>
    </message>
    <message>
        <source>The program could not be built. The reason is under the code.</source>
        <translation>程序无法构建。原因见代码下方。</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>构建失败</translation>
    </message>
</context>
<context>
    <name>ww::app::ProgramFiles</name>
    <message>
        <source>CUDA and C++ (%1);;All files (*)</source>
        <translation>CUDA 和 C++ (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Your edits have no backup, so save them yourself.</source>
        <translation>你的修改没有备份，请自行保存。</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Open a program</source>
        <translation>打开程序</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>Open a program&apos;s folder</source>
        <translation>打开程序所在的文件夹</translation>
    </message>
    <message>
        <source>What is on the clipboard</source>
        <translation>剪贴板中的代码</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Discard that draft</source>
        <translation>丢弃该草稿</translation>
    </message>
    <message>
        <source>Vector add, with a first mistake</source>
        <translation>向量加法（带一个初学者的错误）</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>转置</translation>
    </message>
    <message>
        <source>Tiled matrix product</source>
        <translation>分块矩阵乘法</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>前缀和</translation>
    </message>
    <message>
        <source>The unsaved draft of %1</source>
        <translation>%1 的未保存草稿</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
</context>
<context>
    <name>ww::app::ReductionController</name>
    <message>
        <source>Out of date: this is the last source that ran.</source>
        <translation>已过时：这是上一次成功运行的源代码。</translation>
    </message>
    <message>
        <source>Out of date. %1</source>
        <translation>已过时。%1</translation>
    </message>
</context>
<context>
    <name>ww::app::StartController</name>
    <message>
        <source>Open a program…</source>
        <translation>打开程序…</translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation>新建核函数</translation>
    </message>
    <message>
        <source>Ten-minute tutorial</source>
        <translation>十分钟教程</translation>
    </message>
    <message>
        <source>Open a lesson file…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开课程</translation>
    </message>
    <message>
        <source>Lessons (*.json)</source>
        <translation>课程 (*.json)</translation>
    </message>
    <message>
        <source>Make a lesson…</source>
        <translation>制作课程…</translation>
    </message>
    <message>
        <source>Go on where you left off</source>
        <translation>从上次离开的地方继续</translation>
    </message>
</context>
<context>
    <name>ww::ui::AccessBars</name>
    <message>
        <source>The cost of each pattern</source>
        <translation>各访问模式的代价</translation>
    </message>
    <message>
        <source>Row-major</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>Column-major</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>Strided</source>
        <translation>跨步</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Stride %1</source>
        <translation>步长 %1</translation>
    </message>
    <message>
        <source>Offset %1</source>
        <translation>偏移 %1</translation>
    </message>
</context>
<context>
    <name>ww::ui::AccessScene</name>
    <message>
        <source>Shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Global memory</source>
        <translation>全局内存</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>a lane&apos;s word</source>
        <translation>通道要读的字</translation>
    </message>
    <message>
        <source>waits its turn</source>
        <translation>等待轮到自己</translation>
    </message>
    <message>
        <source>fetched, not used</source>
        <translation>已取回，未使用</translation>
    </message>
    <message>
        <source>padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Sectors for one load</source>
        <translation>一次加载的扇区数</translation>
    </message>
    <message>
        <source>32 words of 4 bytes a row</source>
        <translation>每行 32 个字，每字 4 字节</translation>
    </message>
    <message>
        <source>The 32 lanes of a warp make one load together.</source>
        <translation>线程束的 32 个通道一起执行一次加载。</translation>
    </message>
    <message>
        <source>Along a row, neighbouring lanes ask for neighbouring words.</source>
        <translation>沿着行读，相邻通道请求相邻的字。</translation>
    </message>
    <message>
        <source>Down a column, each lane&apos;s word lies a whole row, %1 words, past its neighbour&apos;s.</source>
        <translation>沿着列读，相邻通道的字相隔一整行，即 %1 个字。</translation>
    </message>
    <message>
        <source>With a stride of 0, all ask for the same word.</source>
        <translation>步长为 0 时，所有通道请求同一个字。</translation>
    </message>
    <message>
        <source>With a stride of %1, each lane&apos;s element lies that far past its neighbour&apos;s.</source>
        <translation>步长为 %1，相邻通道的元素就相隔这么远。</translation>
    </message>
    <message>
        <source>They ask for neighbouring elements, but the whole run is shifted by %1.</source>
        <translation>它们请求相邻的元素，但整段偏移了 %1。</translation>
    </message>
    <message>
        <source>Wavefronts for one load</source>
        <translation>一次加载的轮数</translation>
    </message>
</context>
<context>
    <name>ww::ui::AccessView</name>
    <message>
        <source>A warp&apos;s load</source>
        <translation>线程束的一次加载</translation>
    </message>
    <message>
        <source>Lanes 0 to 31 read the words %1.</source>
        <translation>通道 0 到 31 读取的字：%1。</translation>
    </message>
    <message>
        <source>a sector: 32 bytes</source>
        <translation>一个扇区：32 字节</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>words</source>
        <translation>字</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>线程束 %1</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全</translation>
    </message>
    <message>
        <source>tile[%1] lies in bank %1 mod 32 = %2.</source>
        <translation>tile[%1] 位于存储体 %1 mod 32 = %2。</translation>
    </message>
    <message>
        <source>in[%1] starts at byte %2, in sector %3.</source>
        <translation>in[%1] 从第 %2 字节开始，位于扇区 %3。</translation>
    </message>
    <message>
        <source>It is padding, and is never used.</source>
        <translation>它是填充，从不使用。</translation>
    </message>
    <message>
        <source>No lane of this warp asks for it.</source>
        <translation>此线程束没有通道请求它。</translation>
    </message>
    <message>
        <source>Lanes that read it: %1.</source>
        <translation>读取它的通道：%1。</translation>
    </message>
    <message>
        <source>It is served in wavefront %1.</source>
        <translation>它在第 %1 轮得到满足。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ArrayBoard</name>
    <message>
        <source>This block uses no array.</source>
        <translation>这个线程块没有使用数组。</translation>
    </message>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>The arrays that the chosen block uses.</source>
        <translation>所选线程块使用的数组。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ArrayView</name>
    <message>
        <source>Zoom, row length, image</source>
        <translation>缩放、行长、图像</translation>
    </message>
    <message>
        <source>An array&apos;s elements. The arrows point at one, and Enter says who used it.</source>
        <translation>数组的元素。用方向键指向一个，按 Enter 查看谁使用了它。</translation>
    </message>
    <message>
        <source>Zoom in to the values</source>
        <translation>放大到能看见数值</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Row length…</source>
        <translation>行长…</translation>
    </message>
    <message>
        <source>Show as cells</source>
        <translation>显示为单元格</translation>
    </message>
    <message>
        <source>Show as an image</source>
        <translation>显示为图像</translation>
    </message>
    <message>
        <source>Show as an image, 3 elements a pixel</source>
        <translation>显示为图像，每像素 3 个元素</translation>
    </message>
    <message>
        <source>Show as an image, 4 elements a pixel</source>
        <translation>显示为图像，每像素 4 个元素</translation>
    </message>
    <message>
        <source>Row length</source>
        <translation>行长</translation>
    </message>
    <message>
        <source>Elements in a row, or 0 for one dimension:</source>
        <translation>每行的元素数，0 表示一维：</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>(the host&apos;s %1)</source>
        <translation>（主机端的 %1）</translation>
    </message>
    <message>
        <source>The whole array, with this block&apos;s part and the rows in sight. Click to go elsewhere.</source>
        <translation>整个数组，标出了本线程块的部分和当前可见的行。点击可跳转。</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Click to see who uses it. The wheel zooms.</source>
        <translation>点击查看谁使用它。滚轮缩放。</translation>
    </message>
    <message>
        <source>Click to see who uses it. The wheel scrolls.</source>
        <translation>点击查看谁使用它。滚轮滚动。</translation>
    </message>
    <message>
        <source>from row %1, column %2</source>
        <translation>自第 %1 行、第 %2 列起</translation>
    </message>
</context>
<context>
    <name>ww::ui::BandwidthPlot</name>
    <message>
        <source>CUB</source>
        <translation>CUB</translation>
    </message>
    <message>
        <source>GB/s against n</source>
        <translation>GB/s 随 n 的变化</translation>
    </message>
    <message>
        <source>A line for each of a few variants. The arrows point at a run, and Enter watches it.</source>
        <translation>几个变体各有一条曲线。用方向键指向一次运行，按 Enter 观看。</translation>
    </message>
    <message>
        <source>the GPU&apos;s peak</source>
        <translation>显卡峰值</translation>
    </message>
</context>
<context>
    <name>ww::ui::BankView</name>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation>1 个扇区</translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation>%1 个扇区</translation>
    </message>
    <message>
        <source>%1 would do</source>
        <translation>本来只需 %1</translation>
    </message>
    <message>
        <source>no conflict</source>
        <translation>无冲突</translation>
    </message>
    <message>
        <source>the fewest</source>
        <translation>已是最少</translation>
    </message>
    <message>
        <source>warp %1 writes %2: %3, %4</source>
        <translation>线程束 %1 写入 %2：%3，%4</translation>
    </message>
    <message>
        <source>warp %1 reads %2: %3, %4</source>
        <translation>线程束 %1 读取 %2：%3，%4</translation>
    </message>
    <message>
        <source>bank</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>32 bytes of global memory a box, with its lanes</source>
        <translation>每格是 32 字节全局内存，标有访问它的通道</translation>
    </message>
    <message>
        <source>No loads or stores in this step.</source>
        <translation>本步没有加载或存储。</translation>
    </message>
    <message>
        <source>lane %1: %2</source>
        <translation>通道 %1：%2</translation>
    </message>
    <message>
        <source>Banks and sectors</source>
        <translation>存储体与扇区</translation>
    </message>
    <message>
        <source>How memory serves this step&apos;s most wasteful request. Down starts pointing at its parts.</source>
        <translation>内存如何处理本步最浪费的请求。按 Down 开始指向其各部分。</translation>
    </message>
    <message>
        <source>1 wavefront</source>
        <translation>1 轮</translation>
    </message>
    <message>
        <source>%1 wavefronts</source>
        <translation>%1 轮</translation>
    </message>
    <message>
        <source>wavefront %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Bank %1, wavefront %2</source>
        <translation>存储体 %1，第 %2 轮</translation>
    </message>
</context>
<context>
    <name>ww::ui::BanksScene</name>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>wavefronts: %1</source>
        <translation>轮数：%1</translation>
    </message>
    <message>
        <source>Lanes that ask for the same word do not conflict: it is broadcast to all of them in one wavefront.</source>
        <translation>请求同一个字的通道不会冲突：这个字在一轮内广播给所有通道。</translation>
    </message>
    <message>
        <source>One wavefront serves all 32 lanes, where the unpadded tile takes %1. Padding shifts each row along the banks, so the words no longer share one.</source>
        <translation>一轮就能满足全部 32 个通道，不填充则要 %1 轮。填充使每一行在存储体上错开，这些字就不再同处一个存储体。</translation>
    </message>
    <message>
        <source>One wavefront serves all 32 lanes: no two of their words share a bank.</source>
        <translation>一轮就能满足全部 32 个通道：它们的字各在不同的存储体。</translation>
    </message>
    <message>
        <source>The load took %1 wavefronts: a %1-way bank conflict. Set Padding to 1: with rows of 33 words it takes %2.</source>
        <translation>这次加载用了 %1 轮：%1 路存储体冲突。把“填充”设为 1：每行 33 个字时只需 %2 轮。</translation>
    </message>
    <message>
        <source>The load took %1 wavefronts: a %1-way bank conflict. Padding is no cure for this pattern: with none it takes %2.</source>
        <translation>这次加载用了 %1 轮：%1 路存储体冲突。填充对这种模式无效：不填充时需要 %2 轮。</translation>
    </message>
    <message>
        <source>Shared memory has 32 banks, drawn as columns: word k lies in bank k mod 32. A bank gives one word a wavefront, and the busiest here is asked for %1.</source>
        <translation>共享内存有 32 个存储体，图中每列一个：字 k 位于存储体 k mod 32。每个存储体每轮送出一个字，这里最忙的要送 %1 个。</translation>
    </message>
    <message>
        <source>Wavefront %1 of %2: each bank gives one word, and the other lanes wait. Lanes served: %3.</source>
        <translation>第 %1 轮，共 %2 轮：每个存储体送出一个字，其余通道等待。已满足 %3 个通道。</translation>
    </message>
</context>
<context>
    <name>ww::ui::BlockView</name>
    <message>
        <source>The block&apos;s threads and memory</source>
        <translation>线程块的线程与内存</translation>
    </message>
    <message>
        <source>Register of thread %1</source>
        <translation>线程 %1 的寄存器</translation>
    </message>
    <message>
        <source>%1: not yet written</source>
        <translation>%1：尚未写入</translation>
    </message>
    <message>
        <source>last updated atomically by thread %1</source>
        <translation>最近由线程 %1 以原子操作更新</translation>
    </message>
    <message>
        <source>written by thread %1</source>
        <translation>由线程 %1 写入</translation>
    </message>
    <message>
        <source>it never reaches the result</source>
        <translation>不会计入结果</translation>
    </message>
    <message>
        <source>in a bank conflict</source>
        <translation>发生存储体冲突</translation>
    </message>
    <message>
        <source>A band for each step: the cells read, the threads and the cells written. Down starts pointing at them.</source>
        <translation>每一步占一条横带：读取的单元、线程和写入的单元。按 Down 开始指向它们。</translation>
    </message>
</context>
<context>
    <name>ww::ui::BranchScene</name>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>masked off</source>
        <translation>被屏蔽</translation>
    </message>
    <message>
        <source>waits at __syncwarp</source>
        <translation>在 __syncwarp 等待</translation>
    </message>
    <message>
        <source>The if is true for</source>
        <translation>if 成立于</translation>
    </message>
    <message>
        <source>The first half</source>
        <translation>前一半线程</translation>
    </message>
    <message>
        <source>Every other thread</source>
        <translation>每隔一个线程</translation>
    </message>
    <message>
        <source>Thread 0 alone</source>
        <translation>仅线程 0</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>所有线程</translation>
    </message>
    <message>
        <source>Threads in the warp</source>
        <translation>线程束中的线程数</translation>
    </message>
    <message>
        <source>__syncwarp inside both paths</source>
        <translation>两条路径内都有 __syncwarp</translation>
    </message>
</context>
<context>
    <name>ww::ui::CallTimeline</name>
    <message>
        <source>CUDA calls</source>
        <translation>CUDA 调用</translation>
    </message>
    <message>
        <source>The program&apos;s calls in order. The arrows point at one, and Enter chooses it.</source>
        <translation>按顺序排列的程序调用。用方向键指向一个，按 Enter 选中。</translation>
    </message>
    <message>
        <source>allocate %1</source>
        <translation>分配 %1</translation>
    </message>
    <message>
        <source>free %1</source>
        <translation>释放 %1</translation>
    </message>
    <message>
        <source>host → %1</source>
        <translation>主机 → %1</translation>
    </message>
    <message>
        <source>%1 → host</source>
        <translation>%1 → 主机</translation>
    </message>
    <message>
        <source>fill %1</source>
        <translation>填充 %1</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>stream %1</source>
        <translation>流 %1</translation>
    </message>
    <message>
        <source>other streams</source>
        <translation>其他流</translation>
    </message>
    <message>
        <source>The calls in their order, not in time. The wheel zooms, and dragging pans.</source>
        <translation>调用按先后顺序排列，不代表时间。滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Launch %1, on line %2: %3
%4 blocks of %5 threads</source>
        <translation>第 %1 次启动，第 %2 行：%3
%4 个线程块，每块 %5 个线程</translation>
    </message>
    <message>
        <source>%1, on line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1 bytes of %2</source>
        <translation>%2 的 %1 个字节</translation>
    </message>
</context>
<context>
    <name>ww::ui::CellKey</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>ww::ui::ChapterScene</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Rung</source>
        <translation>级</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>counts and times</source>
        <translation>计数与时间</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Counts and times</source>
        <translation>计数与时间</translation>
    </message>
    <message>
        <source>◀ %1    ▶ %2</source>
        <translation>◀ %1    ▶ %2</translation>
    </message>
    <message>
        <source>Counts are for %1.</source>
        <translation>计数对应 %1。</translation>
    </message>
    <message>
        <source>Times are for %1, %2.</source>
        <translation>时间对应 %1，%2。</translation>
    </message>
    <message>
        <source>block %1, warp %2</source>
        <translation>线程块 %1，线程束 %2</translation>
    </message>
    <message>
        <source>The block has finished.</source>
        <translation>线程块已结束。</translation>
    </message>
    <message>
        <source>%1 lanes on the busiest cell</source>
        <translation>最忙的单元上有 %1 个通道</translation>
    </message>
    <message>
        <source>1 wavefront</source>
        <translation>1 轮</translation>
    </message>
    <message>
        <source>%1 wavefronts</source>
        <translation>%1 轮</translation>
    </message>
    <message>
        <source>1 sector</source>
        <translation>1 个扇区</translation>
    </message>
    <message>
        <source>%1 sectors</source>
        <translation>%1 个扇区</translation>
    </message>
    <message>
        <source>reads %1 (%2)</source>
        <translation>读取 %1（%2）</translation>
    </message>
    <message>
        <source>writes %1 (%2)</source>
        <translation>写入 %1（%2）</translation>
    </message>
    <message>
        <source>adds to %1 (%2)</source>
        <translation>累加到 %1（%2）</translation>
    </message>
    <message>
        <source>On average a warp %1.</source>
        <translation>平均每个线程束%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>constant memory</source>
        <translation>常量内存</translation>
    </message>
</context>
<context>
    <name>ww::ui::Chart</name>
    <message>
        <source>Chart of %1 against %2</source>
        <translation>图表：%1 随 %2 的变化</translation>
    </message>
    <message>
        <source>series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>ww::ui::CodePanel</name>
    <message>
        <source>Costs</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Each line&apos;s sectors, bank conflicts and busy lanes in this launch</source>
        <translation>本次启动中每一行的扇区、存储体冲突和活跃通道</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>The kernel&apos;s instructions, beside their lines</source>
        <translation>核函数的指令，与源代码行对照</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
</context>
<context>
    <name>ww::ui::CodeView</name>
    <message>
        <source>Code, with the current step&apos;s line marked. F6 leaves it.</source>
        <translation>代码，已标出当前步骤所在的行。按 F6 离开。</translation>
    </message>
</context>
<context>
    <name>ww::ui::CompareBar</name>
    <message>
        <source>Swap sides</source>
        <translation>左右互换</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>个位数</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>全 1</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>−1, −2…</source>
        <translation>−1, −2…</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>own</source>
        <translation>自定</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Volta</source>
        <translation>Volta</translation>
    </message>
    <message>
        <source>lockstep</source>
        <translation>锁步</translation>
    </message>
    <message>
        <source>toy</source>
        <translation>玩具机</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Your kernel, from Reduction</source>
        <translation>你的核函数（来自归约页）</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
</context>
<context>
    <name>ww::ui::ComparePage</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>of all launches</source>
        <translation>所有启动合计</translation>
    </message>
    <message>
        <source>Left. %1
Right. %2</source>
        <translation>左：%1
右：%2</translation>
    </message>
    <message>
        <source>show or hide the source</source>
        <translation>显示或隐藏源代码</translation>
    </message>
</context>
<context>
    <name>ww::ui::ControlBar</name>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>n: for example 1000 or 2^20</source>
        <translation>n：如 1000 或 2^20</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Threads in a block: 256, 16x16 or 8x8x4</source>
        <translation>每块的线程数：256、16x16 或 8x8x4</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Blocks in the grid: 4, 2x2, or empty for automatic</source>
        <translation>网格的线程块数：4、2x2，留空则自动决定</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>dot</source>
        <translation>点积</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>digits</source>
        <translation>个位数</translation>
    </message>
    <message>
        <source>ones</source>
        <translation>全 1</translation>
    </message>
    <message>
        <source>1, 2, 3…</source>
        <translation>1, 2, 3…</translation>
    </message>
    <message>
        <source>−1, −2…</source>
        <translation>−1, −2…</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Type numbers, or open a file…</source>
        <translation>输入数值或打开文件…</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>调度</translation>
    </message>
    <message>
        <source>Volta</source>
        <translation>Volta</translation>
    </message>
    <message>
        <source>lockstep</source>
        <translation>锁步</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Since Volta the lanes of a warp may part; before, they kept in step.</source>
        <translation>自 Volta 起，线程束的各通道可以分头执行；此前它们步调一致。</translation>
    </message>
    <message>
        <source>toy</source>
        <translation>玩具机</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>你的核函数</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>own</source>
        <translation>自定</translation>
    </message>
    <message>
        <source>Your kernel runs again whenever you pause in typing.</source>
        <translation>每当你停止输入，核函数就会重新运行。</translation>
    </message>
    <message>
        <source>Gain: %1   Limit: %2</source>
        <translation>收益：%1   局限：%2</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>✗ %1, but the CPU has %2</source>
        <translation>✗ %1，但 CPU 得到 %2</translation>
    </message>
    <message>
        <source>✗ No result</source>
        <translation>✗ 没有结果</translation>
    </message>
    <message>
        <source>⚠ %1 is right, despite faults</source>
        <translation>⚠ %1 正确，但核函数有问题</translation>
    </message>
    <message>
        <source>✓ %1, as on the CPU</source>
        <translation>✓ %1，与 CPU 一致</translation>
    </message>
    <message>
        <source>✓ %1, within %2 of the CPU</source>
        <translation>✓ %1，与 CPU 相差 %2 以内</translation>
    </message>
    <message>
        <source>✗ The GPU&apos;s output differs</source>
        <translation>✗ GPU 的输出不一致</translation>
    </message>
    <message>
        <source>⚠ The kernel has faults</source>
        <translation>⚠ 核函数有问题</translation>
    </message>
    <message>
        <source>One block interpreted: no total</source>
        <translation>只解释了一个线程块：无总结果</translation>
    </message>
    <message>
        <source>Only the first %1 of your %2 numbers are used.</source>
        <translation>你的 %2 个数中只用了前 %1 个。</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>The GPU whose limits the interpreter keeps to, or a toy machine for the blackboard, with warps of 4 lanes and 4 banks.</source>
        <translation>解释器遵守哪款显卡的限制；也可选适合板书的玩具机，每个线程束 4 个通道，4 个存储体。</translation>
    </message>
    <message>
        <source>A toy machine: warps of %1 lanes and %2 banks, where every real GPU has 32 of each. It has no timings.</source>
        <translation>玩具机：每个线程束 %1 个通道，%2 个存储体，真实显卡上两者都是 32。它没有计时。</translation>
    </message>
    <message>
        <source>Output not checked</source>
        <translation>未检查输出</translation>
    </message>
    <message>
        <source>✗ %1, but wrong on another input</source>
        <translation>✗ %1，但换一组输入就错了</translation>
    </message>
    <message>
        <source>⚠ %1 has overflowed</source>
        <translation>⚠ %1 已溢出</translation>
    </message>
</context>
<context>
    <name>ww::ui::CopiesScene</name>
    <message>
        <source>Copies</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>When each call returns, and when its data arrives</source>
        <translation>各调用何时返回，数据何时到达</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>blocking (cudaMemcpy)</source>
        <translation>阻塞（cudaMemcpy）</translation>
    </message>
    <message>
        <source>asynchronous (cudaMemcpyAsync)</source>
        <translation>异步（cudaMemcpyAsync）</translation>
    </message>
    <message>
        <source>Bandwidth from host to device</source>
        <translation>主机到设备的带宽</translation>
    </message>
    <message>
        <source>pageable</source>
        <translation>可分页</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>锁页</translation>
    </message>
    <message>
        <source>unified</source>
        <translation>统一</translation>
    </message>
    <message>
        <source>size (bytes)</source>
        <translation>大小（字节）</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Sending %1</source>
        <translation>传送 %1</translation>
    </message>
    <message>
        <source>host held</source>
        <translation>主机阻塞</translation>
    </message>
    <message>
        <source>The host is inside the call</source>
        <translation>主机还在调用之中</translation>
    </message>
    <message>
        <source>host free</source>
        <translation>主机空闲</translation>
    </message>
    <message>
        <source>The call has returned, and the data may still be on its way</source>
        <translation>调用已返回，数据可能还在途中</translation>
    </message>
    <message>
        <source>Every copy has a fixed cost. Even %1 takes %2 from pinned memory, which is only %3: send few large copies, not many small ones.</source>
        <translation>每次复制都有固定开销。即使只有 %1，从锁页内存复制也要 %2，仅合 %3：宁可做几次大复制，不要做许多小复制。</translation>
    </message>
    <message>
        <source>Four times the data takes %1 times as long from pinned memory: at %2 the fixed cost still counts.</source>
        <translation>数据量变为四倍，从锁页内存复制的用时变为 %1 倍：在 %2 时，固定开销仍不可忽略。</translation>
    </message>
    <message>
        <source>The system may move pageable memory (malloc), so the driver first copies it to a buffer of its own. %1 arrives after %2.</source>
        <translation>系统可能移动可分页内存（malloc），所以驱动程序先把它复制到自己的缓冲区。%1 在 %2 后到达。</translation>
    </message>
    <message>
        <source>Unified memory (cudaMallocManaged) needs no copy call, but the data still travels, on demand. A kernel that touches %1 is done after %2.</source>
        <translation>统一内存（cudaMallocManaged）不需要复制调用，但数据仍要按需传输。访问 %1 的核函数在 %2 后完成。</translation>
    </message>
    <message>
        <source>From pinned memory, cudaMemcpyAsync returns after %1 and the data arrives after %2. In between, the host is free for other work.</source>
        <translation>使用锁页内存时，cudaMemcpyAsync 在 %1 后返回，数据在 %2 后到达。其间主机可以做别的工作。</translation>
    </message>
    <message>
        <source>From pinned memory, cudaMemcpy holds the host for %1, until the data has arrived; all is done after %2. Try the asynchronous call.</source>
        <translation>使用锁页内存时，cudaMemcpy 阻塞主机 %1，直到数据到达；%2 后全部完成。试试异步调用。</translation>
    </message>
    <message>
        <source>From pageable memory even cudaMemcpyAsync holds the host, for %1, while the driver fills its buffer. From pinned memory it returns after %2.</source>
        <translation>使用可分页内存时，连 cudaMemcpyAsync 也会阻塞主机 %1，等驱动程序填充缓冲区。使用锁页内存则 %2 后即返回。</translation>
    </message>
    <message>
        <source>At %1, pinned memory reaches %2, which is %3 times the %4 of pageable memory. Unified memory, on demand, reaches %5.</source>
        <translation>复制 %1 时，锁页内存达到 %2，是可分页内存（%4）的 %3 倍。按需迁移的统一内存达到 %5。</translation>
    </message>
    <message>
        <source>From pageable memory the CPU itself must copy every byte into the driver&apos;s buffer, and the call holds it for %1. From pinned memory it returns after %2.</source>
        <translation>使用可分页内存时，CPU 要亲自把每个字节复制到驱动程序的缓冲区，调用会阻塞 %1。使用锁页内存则 %2 后即返回。</translation>
    </message>
    <message>
        <source>Pinned memory (cudaMallocHost) stays put, so the GPU fetches it directly. %1 arrives after %2, against %3 from pageable memory.</source>
        <translation>锁页内存（cudaMallocHost）不会移动，显卡可以直接读取。%1 在 %2 后到达，可分页内存则要 %3。</translation>
    </message>
</context>
<context>
    <name>ww::ui::CountsView</name>
    <message>
        <source>The counts of both runs</source>
        <translation>两次运行的计数</translation>
    </message>
    <message>
        <source>launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>warp instructions</source>
        <translation>线程束指令</translation>
    </message>
    <message>
        <source>lanes in use, %</source>
        <translation>通道利用率，%</translation>
    </message>
    <message>
        <source>shared wavefronts</source>
        <translation>共享内存访问轮数</translation>
    </message>
    <message>
        <source>bank conflicts</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>global sectors</source>
        <translation>全局内存扇区</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>%1, one block</source>
        <translation>%1，单个线程块</translation>
    </message>
    <message>
        <source>%1: %2 on the left, %3 on the right.</source>
        <translation>%1：左侧 %2，右侧 %3。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
</context>
<context>
    <name>ww::ui::DetailsBar</name>
    <message>
        <source>Whole tree</source>
        <translation>整棵树</translation>
    </message>
    <message>
        <source>All steps at once (A)</source>
        <translation>同时显示所有步骤 (A)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>All the blocks and launches, to look inside another</source>
        <translation>所有线程块和启动，可选另一个查看</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Which lanes of each warp work in this step</source>
        <translation>这一步中每个线程束的哪些通道在工作</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>The banks or sectors that this step&apos;s accesses fall in</source>
        <translation>这一步的访问落在哪些存储体或扇区</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>What each step takes on a GPU</source>
        <translation>每一步在 GPU 上的耗时</translation>
    </message>
</context>
<context>
    <name>ww::ui::DiffView</name>
    <message>
        <source>The difference between the two sources</source>
        <translation>两份源代码的差异</translation>
    </message>
    <message>
        <source>shown once both sides run</source>
        <translation>两侧都运行后显示</translation>
    </message>
    <message>
        <source>the same on both sides</source>
        <translation>两侧相同</translation>
    </message>
    <message>
        <source>◀ left only: %1   ▶ right only: %2</source>
        <translation>◀ 仅左侧：%1   ▶ 仅右侧：%2</translation>
    </message>
</context>
<context>
    <name>ww::ui::ExplorePage</name>
    <message>
        <source>The ladder</source>
        <translation>优化阶梯</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>启动配置</translation>
    </message>
    <message>
        <source>GB/s against n</source>
        <translation>GB/s 随 n 的变化</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Not shown, as their source has changed since this recording: %1</source>
        <translation>以下变体的源代码在录制后已改动，故未显示：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>The bandwidth, time and counts of each variant. The arrows point at one, and Enter chooses it.</source>
        <translation>各变体的带宽、时间和计数。用方向键指向一个，按 Enter 选择。</translation>
    </message>
    <message>
        <source>Bandwidth for each shape of launch. The arrows point at one, and Enter watches it.</source>
        <translation>各种启动配置的带宽。用方向键指向一个，按 Enter 观看。</translation>
    </message>
    <message>
        <source>Previous variant</source>
        <translation>上一个变体</translation>
    </message>
    <message>
        <source>Next variant</source>
        <translation>下一个变体</translation>
    </message>
    <message>
        <source>the next variant; with Shift, the one before</source>
        <translation>下一个变体；加 Shift 为上一个</translation>
    </message>
    <message>
        <source>%1. Gain: %2 Limit: %3</source>
        <translation>%1。收益：%2局限：%3</translation>
    </message>
    <message>
        <source>Occupancy on each GPU. The arrows point at one, and Enter shows its curves.</source>
        <translation>各显卡上的占用率。用方向键指向一个，按 Enter 显示其曲线。</translation>
    </message>
    <message>
        <source>%1, on one SM. The curves are the %2&apos;s: click a GPU for its own.</source>
        <translation>%1，在一个 SM 上。曲线属于 %2：点击其他显卡可查看它的曲线。</translation>
    </message>
    <message>
        <source>Block shapes</source>
        <translation>线程块形状</translation>
    </message>
    <message>
        <source>Your kernel under each shape of block. The arrows point at one, and Enter watches it.</source>
        <translation>你的核函数在各种线程块形状下的表现。用方向键指向一个，按 Enter 观看。</translation>
    </message>
    <message>
        <source>Counts are exact. Times need a GPU.</source>
        <translation>计数是精确的。计时需要 GPU。</translation>
    </message>
    <message>
        <source>%1 on %2 elements, as the Reduction page has it. Occupancy is that of the %3.</source>
        <translation>%1，%2 个元素，设置同“归约”页。占用率按 %3 计算。</translation>
    </message>
</context>
<context>
    <name>ww::ui::FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ww::ui::FindingsPanel</name>
    <message>
        <source>Race in shared memory</source>
        <translation>共享内存竞争</translation>
    </message>
    <message>
        <source>Race in global memory</source>
        <translation>全局内存竞争</translation>
    </message>
    <message>
        <source>Barrier inside a branch</source>
        <translation>屏障位于分支内</translation>
    </message>
    <message>
        <source>Out of bounds</source>
        <translation>越界</translation>
    </message>
    <message>
        <source>Misaligned access</source>
        <translation>未对齐访问</translation>
    </message>
    <message>
        <source>Uninitialised read</source>
        <translation>读取未初始化的值</translation>
    </message>
    <message>
        <source>Bad shuffle mask</source>
        <translation>洗牌掩码有误</translation>
    </message>
    <message>
        <source>Input left out</source>
        <translation>遗漏输入</translation>
    </message>
    <message>
        <source>Input counted twice</source>
        <translation>输入重复计入</translation>
    </message>
    <message>
        <source>Deadlock</source>
        <translation>死锁</translation>
    </message>
    <message>
        <source>Does not end</source>
        <translation>无法结束</translation>
    </message>
    <message>
        <source>Assertion failed</source>
        <translation>断言失败</translation>
    </message>
    <message>
        <source>Wrong result</source>
        <translation>结果错误</translation>
    </message>
    <message>
        <source>… (%1 in all)</source>
        <translation>…（共 %1）</translation>
    </message>
    <message>
        <source>… and %1 more bytes</source>
        <translation>…另有 %1 字节</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Try another warp order</source>
        <translation>换一种线程束顺序</translation>
    </message>
    <message>
        <source>A kernel with a race may give another result</source>
        <translation>有竞争的核函数可能得到不同的结果</translation>
    </message>
    <message>
        <source>Warp order %1 gives %2.</source>
        <translation>线程束顺序 %1 得到 %2。</translation>
    </message>
    <message>
        <source>Warp order %1.</source>
        <translation>线程束顺序 %1。</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>1 finding</source>
        <translation>1 个问题</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个问题</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>lines %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Back to the usual order</source>
        <translation>恢复常规顺序</translation>
    </message>
    <message>
        <source>Run it on the GPU anyway</source>
        <translation>仍在 GPU 上运行</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>打印内容</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>What is wrong with the kernel, and what it printed.</source>
        <translation>核函数的问题，以及它打印的内容。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Host pointer in a kernel</source>
        <translation>核函数使用主机指针</translation>
    </message>
    <message>
        <source>Device pointer on the host</source>
        <translation>主机使用设备指针</translation>
    </message>
    <message>
        <source>Use after free</source>
        <translation>释放后使用</translation>
    </message>
    <message>
        <source>Invalid launch</source>
        <translation>启动配置无效</translation>
    </message>
    <message>
        <source>Invalid copy</source>
        <translation>复制无效</translation>
    </message>
    <message>
        <source>Ignored error</source>
        <translation>错误被忽略</translation>
    </message>
    <message>
        <source>Missing synchronisation</source>
        <translation>缺少同步</translation>
    </message>
    <message>
        <source>Output never written</source>
        <translation>输出从未写入</translation>
    </message>
    <message>
        <source>No findings in this launch</source>
        <translation>本次启动未发现问题</translation>
    </message>
    <message>
        <source>Look for the fault first. After the hint, you can ask to see them.</source>
        <translation>请先自己找错。看过提示后，可以查看检查结果。</translation>
    </message>
    <message>
        <source>The file&apos;s own launch does not run here. Set Elements, Block and Grid to match it.</source>
        <translation>文件中的启动语句不会在此运行。请把元素数、线程块和网格设成与它一致。</translation>
    </message>
</context>
<context>
    <name>ww::ui::FirstBlocksView</name>
    <message>
        <source>The SM of each block</source>
        <translation>各线程块所在的 SM</translation>
    </message>
    <message>
        <source>block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>SM, modelled</source>
        <translation>SM（模型）</translation>
    </message>
    <message>
        <source>A column for each block: its SM by the model, and on the GPU.</source>
        <translation>每个线程块一列：模型推算的 SM，以及显卡上实际的 SM。</translation>
    </message>
    <message>
        <source>SM, on the GPU</source>
        <translation>SM（显卡）</translation>
    </message>
    <message>
        <source>The model puts block %1 on SM %2. The GPU ran it on SM %3.</source>
        <translation>模型把线程块 %1 放在 SM %2，显卡实际在 SM %3 上运行它。</translation>
    </message>
</context>
<context>
    <name>ww::ui::GpuDialog</name>
    <message>
        <source>Where kernels are timed</source>
        <translation>在哪里为核函数计时</translation>
    </message>
    <message>
        <source>&amp;Command that starts warpwalk-cli where the GPU is</source>
        <translation>在 GPU 所在机器上启动 warpwalk-cli 的命令(&amp;C)</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>例如：%1</translation>
    </message>
    <message>
        <source>Leave it empty to use this machine. The other one needs the same release of Warpwalk, and a login that asks for no password, such as an ssh key.</source>
        <translation>留空则使用本机。另一台机器需要相同版本的 Warpwalk，且登录时无需密码，例如使用 ssh 密钥。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ww::ui::GpuLabel</name>
    <message>
        <source>Opens the choice of a GPU on another machine.</source>
        <translation>选择另一台机器上的 GPU。</translation>
    </message>
</context>
<context>
    <name>ww::ui::GridBarrierScene</name>
    <message>
        <source>No global barrier</source>
        <translation>没有全局屏障</translation>
    </message>
    <message>
        <source>Toy GPU</source>
        <translation>玩具 GPU</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Spin on a counter</source>
        <translation>在计数器上自旋</translation>
    </message>
    <message>
        <source>Two launches</source>
        <translation>两次启动</translation>
    </message>
    <message>
        <source>Cooperative launch</source>
        <translation>协作启动</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>线程块数</translation>
    </message>
    <message>
        <source>SMs</source>
        <translation>SM 数</translation>
    </message>
    <message>
        <source>Blocks an SM</source>
        <translation>每 SM 块数</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>resident</source>
        <translation>驻留</translation>
    </message>
    <message>
        <source>spins</source>
        <translation>自旋</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>in the interpreter</source>
        <translation>在解释器中运行</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>arrive</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>sum</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Launch 2 is in the same stream, so it starts only when every block of launch 1 has ended. That is the barrier, and no block holds a place while it waits.</source>
        <translation>第 2 次启动在同一个流中，要等第 1 次启动的所有线程块结束才开始。这就是屏障，而且没有线程块在等待时占着驻留位。</translation>
    </message>
    <message>
        <source>Each of %1 blocks writes a part, and then needs all the parts. To wait for each other they count themselves in and spin. The GPU has places for %2.</source>
        <translation>%1 个线程块各写一部分，随后都需要所有部分。为了互相等待，它们给计数器加一，然后自旋。GPU 有 %2 个驻留位。</translation>
    </message>
    <message>
        <source>The work is cut in two at the barrier. In launch 1, each of %1 blocks only writes its part. The GPU has places for %2.</source>
        <translation>工作在屏障处一分为二。第 1 次启动中，%1 个线程块只写各自的部分。GPU 有 %2 个驻留位。</translation>
    </message>
    <message>
        <source>A cooperative launch promises that all %1 blocks are resident together, so it first checks them against the GPU&apos;s %2 places.</source>
        <translation>协作启动保证全部 %1 个线程块同时驻留，所以先检查 GPU 的 %2 个驻留位是否够用。</translation>
    </message>
    <message>
        <source>These blocks end and free their places, because they wait for nobody. What they wrote stays in global memory.</source>
        <translation>这些线程块不必等待谁，于是结束并腾出驻留位。它们写入的内容留在全局内存中。</translation>
    </message>
    <message>
        <source>Every total is %1. Two launches work for a grid of any size on any GPU, for the price of one more launch.</source>
        <translation>每个总和都是 %1。两次启动适用于任何 GPU 上任意大小的网格，代价是多启动一次。</translation>
    </message>
    <message>
        <source>Every total is %1. It worked only because all %2 blocks were resident at once, which an ordinary launch does not promise. Try %3 blocks.</source>
        <translation>每个总和都是 %1。能成功只因为 %2 个线程块恰好同时驻留，而普通启动并不保证这一点。试试 %3 个线程块。</translation>
    </message>
    <message>
        <source>Every total is %1. The barrier is safe, because the launch made sure that all %2 blocks fit. Try %3 blocks.</source>
        <translation>每个总和都是 %1。这个屏障是安全的，因为启动时已确认 %2 个线程块都容得下。试试 %3 个线程块。</translation>
    </message>
    <message>
        <source>All %1 blocks find a place.</source>
        <translation>%1 个线程块都得到了驻留位。</translation>
    </message>
    <message>
        <source>The rest of the grid takes the places that were freed.</source>
        <translation>网格中其余的线程块占用腾出的驻留位。</translation>
    </message>
    <message>
        <source>The places fill up, which leaves %1 of the %2 blocks in the queue. A queued block starts only when a resident one ends.</source>
        <translation>驻留位已满，%2 个线程块中还有 %1 个在排队。只有驻留的线程块结束，排队的才能开始。</translation>
    </message>
    <message>
        <source>Each resident block writes its part to global memory.</source>
        <translation>每个驻留的线程块把自己的部分写入全局内存。</translation>
    </message>
    <message>
        <source>Each block counts itself in, then spins. The count reaches %1 of %2, and all of them go on.</source>
        <translation>每个线程块给计数器加一，然后自旋。计数达到 %1（共需 %2），于是全体继续。</translation>
    </message>
    <message>
        <source>Each resident block counts itself in, then spins. The count stops at %1 of %2.</source>
        <translation>每个驻留的线程块给计数器加一，然后自旋。计数停在 %1（共需 %2）。</translation>
    </message>
    <message>
        <source>All %1 parts are there, so each resident block reads them all and adds them up.</source>
        <translation>%1 个部分都已写好，每个驻留的线程块把它们全部读出并相加。</translation>
    </message>
    <message>
        <source>Deadlock. The resident blocks wait for block %1, and block %1 waits for one of their places. This is why an ordinary launch has no barrier for the whole grid.</source>
        <translation>死锁。驻留的线程块在等线程块 %1，而线程块 %1 在等它们的驻留位。正因如此，普通启动没有覆盖整个网格的屏障。</translation>
    </message>
    <message>
        <source>The launch is refused: %1 blocks do not fit in %2 places. An error is better than a hang.</source>
        <translation>启动被拒绝：%2 个驻留位容不下 %1 个线程块。报错总比挂起好。</translation>
    </message>
    <message>
        <source>in the interpreter, never on a GPU</source>
        <translation>仅在解释器中运行，从不上显卡</translation>
    </message>
    <message>
        <source>The launch is refused: %1 blocks do not fit in %2 places. A GPU ran a grid of %3, but refused one of %4 (%5).</source>
        <translation>启动被拒绝：%2 个驻留位容不下 %1 个线程块。真实显卡也一样：%3 个线程块的网格能运行，%4 个的则被拒绝（%5）。</translation>
    </message>
</context>
<context>
    <name>ww::ui::GridBarrierView</name>
    <message>
        <source>Blocks at a barrier</source>
        <translation>屏障处的线程块</translation>
    </message>
    <message>
        <source>The grid&apos;s blocks, the SMs that hold them, and the global memory that they write.</source>
        <translation>网格的线程块、容纳它们的 SM，以及它们写入的全局内存。</translation>
    </message>
    <message>
        <source>spins</source>
        <translation>自旋</translation>
    </message>
    <message>
        <source>writes</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>arrives</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>adds up</source>
        <translation>求和</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>arrived</source>
        <translation>已到达</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>part[%1], in global memory. Block %1 writes it, and every block reads it.</source>
        <translation>part[%1]，位于全局内存。由线程块 %1 写入，所有线程块都读取它。</translation>
    </message>
    <message>
        <source>total[%1], in global memory: the sum of all parts, as block %1 saw them.</source>
        <translation>total[%1]，位于全局内存：线程块 %1 所见的各部分之和。</translation>
    </message>
    <message>
        <source>Block %1 is queued: it has not run a single instruction.</source>
        <translation>线程块 %1 在排队：还没有执行过任何指令。</translation>
    </message>
    <message>
        <source>Block %1 has ended, and freed its place.</source>
        <translation>线程块 %1 已结束，腾出了驻留位。</translation>
    </message>
    <message>
        <source>Block %1 spins on the counter, and keeps its place on SM %2.</source>
        <translation>线程块 %1 在计数器上自旋，仍占着 SM %2 上的驻留位。</translation>
    </message>
    <message>
        <source>Block %1 is resident on SM %2.</source>
        <translation>线程块 %1 驻留在 SM %2 上。</translation>
    </message>
    <message>
        <source>A counter in global memory. No block goes on until all have been counted.</source>
        <translation>全局内存中的计数器。所有线程块都计入之前，谁也不能继续。</translation>
    </message>
</context>
<context>
    <name>ww::ui::GridView</name>
    <message>
        <source>Too large to interpret whole: of %1 blocks, only the one you click is run here.</source>
        <translation>规模太大，无法全部解释执行：%1 个线程块中，这里只运行你点击的那个。</translation>
    </message>
    <message>
        <source>One block does all of this launch.</source>
        <translation>此次启动全由一个线程块完成。</translation>
    </message>
    <message>
        <source>%1 blocks leave values in global memory, and block %2 reads those of the others.</source>
        <translation>%1 个线程块把值留在全局内存，由线程块 %2 读取其他块的值。</translation>
    </message>
    <message>
        <source>%1 blocks update global memory with atomics, in any order.</source>
        <translation>%1 个线程块用原子操作更新全局内存，顺序不定。</translation>
    </message>
    <message>
        <source>%1 blocks leave values in global memory; launch %2 starts when all are done.</source>
        <translation>%1 个线程块把值留在全局内存；全部完成后开始第 %2 次启动。</translation>
    </message>
    <message>
        <source>%1 blocks, each on its own.</source>
        <translation>%1 个线程块，各自独立。</translation>
    </message>
    <message>
        <source>result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>launch %1</source>
        <translation>启动 %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>no input</source>
        <translation>无输入</translation>
    </message>
    <message>
        <source>%1 inputs</source>
        <translation>%1 个输入</translation>
    </message>
    <message>
        <source>atomics</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>global output</source>
        <translation>全局输出</translation>
    </message>
    <message>
        <source>global input</source>
        <translation>全局输入</translation>
    </message>
    <message>
        <source>Launch %1: %2 elements, grid %3, block %4</source>
        <translation>第 %1 次启动：%2 个元素，网格大小 %3，线程块大小 %4</translation>
    </message>
    <message>
        <source>It also reads what other blocks wrote.</source>
        <translation>它还读取其他线程块写入的值。</translation>
    </message>
    <message>
        <source>Click to look inside.</source>
        <translation>点击查看内部。</translation>
    </message>
    <message>
        <source>Its input was not computed here. Use a smaller n to look inside.</source>
        <translation>它的输入未在这里计算。减小 n 即可查看内部。</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>The launch&apos;s blocks. The arrows point at one, and Enter looks inside it.</source>
        <translation>此次启动的线程块。用方向键指向一个，按 Enter 查看内部。</translation>
    </message>
</context>
<context>
    <name>ww::ui::GutterCode</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>In this launch, line %1 moves %2 sectors of global memory where %3 would do, has %4 bank conflicts, and keeps %5 of its lanes busy.</source>
        <translation>本次启动中，第 %1 行搬运了 %2 个全局内存扇区（本来 %3 个就够），有 %4 次存储体冲突，%5 的通道在工作。</translation>
    </message>
    <message>
        <source>Click to set a breakpoint, or to clear it.</source>
        <translation>点击设置或清除断点。</translation>
    </message>
    <message>
        <source>The warp&apos;s 32 lanes: %1 run this line now, and %2 wait here.</source>
        <translation>线程束的 32 个通道：%1 个正在执行这一行，%2 个在这里等待。</translation>
    </message>
</context>
<context>
    <name>ww::ui::Headline</name>
    <message>
        <source>n = %1, blocks of %2</source>
        <translation>n = %1，每块 %2 个线程</translation>
    </message>
</context>
<context>
    <name>ww::ui::HeatMap</name>
    <message>
        <source>★ the best block for each n. Here the grid follows from n.</source>
        <translation>★ 各 n 下最佳的线程块大小。这里网格由 n 决定。</translation>
    </message>
    <message>
        <source>★ best: %1 blocks of %2 threads, %3</source>
        <translation>★ 最佳：%1 个线程块，每块 %2 个线程，%3</translation>
    </message>
    <message>
        <source>%1: GB/s</source>
        <translation>%1：GB/s</translation>
    </message>
    <message>
        <source>threads a block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>n</source>
        <translation>n</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>ww::ui::HostDeviceView</name>
    <message>
        <source>The host&apos;s memory and the device&apos;s</source>
        <translation>主机内存与设备内存</translation>
    </message>
    <message>
        <source>Host: %1. Device: %2.</source>
        <translation>主机：%1。设备：%2。</translation>
    </message>
    <message>
        <source>Host (CPU)</source>
        <translation>主机（CPU）</translation>
    </message>
    <message>
        <source>Device (GPU)</source>
        <translation>设备（GPU）</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>No memory is allocated for %1.</source>
        <translation>尚未为 %1 分配内存。</translation>
    </message>
    <message>
        <source>%1 is allocated, but could hold anything.</source>
        <translation>%1 已分配，但内容不确定。</translation>
    </message>
    <message>
        <source>%1 = %2, an input.</source>
        <translation>%1 = %2，是输入。</translation>
    </message>
    <message>
        <source>%1 = %2, the kernel&apos;s result.</source>
        <translation>%1 = %2，是核函数的结果。</translation>
    </message>
    <message>
        <source>%1 = %2, which is stale: the copy has not come this far.</source>
        <translation>%1 = %2，是旧值：复制还没进行到这里。</translation>
    </message>
</context>
<context>
    <name>ww::ui::IndexPicker</name>
    <message>
        <source>Blocks</source>
        <translation>线程块数</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>The arrows pick the one beside the chosen one.</source>
        <translation>用方向键选择相邻的一个。</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>共 %1</translation>
    </message>
    <message>
        <source>of %1, warp %2</source>
        <translation>共 %1，线程束 %2</translation>
    </message>
    <message>
        <source>%1: lane %2 of warp %3</source>
        <translation>%1：线程束 %3 的通道 %2</translation>
    </message>
    <message>
        <source>%1, which a finding names</source>
        <translation>%1，某个问题涉及它</translation>
    </message>
</context>
<context>
    <name>ww::ui::IssueView</name>
    <message>
        <source>Schedulers and their warps</source>
        <translation>调度器及其线程束</translation>
    </message>
    <message>
        <source>Cycle by cycle, the warp that each scheduler issues from, and the warps that wait.</source>
        <translation>逐周期显示各调度器发射哪个线程束，以及哪些线程束在等待。</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>线程束 %1</translation>
    </message>
    <message>
        <source>scheduler %1</source>
        <translation>调度器 %1</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Cycle %1: scheduler %2 has no warp that is ready.</source>
        <translation>周期 %1：调度器 %2 没有就绪的线程束。</translation>
    </message>
    <message>
        <source>Cycle %1: warp %2 issues a load.</source>
        <translation>周期 %1：线程束 %2 发射一次加载。</translation>
    </message>
    <message>
        <source>Cycle %1: warp %2 adds what it has loaded.</source>
        <translation>周期 %1：线程束 %2 累加已加载的值。</translation>
    </message>
    <message>
        <source>Cycle %1: warp %2 waits for its load.</source>
        <translation>周期 %1：线程束 %2 等待加载完成。</translation>
    </message>
    <message>
        <source>Cycle %1: warp %2 is ready, but its scheduler issues from another warp.</source>
        <translation>周期 %1：线程束 %2 已就绪，但调度器发射了另一个线程束。</translation>
    </message>
</context>
<context>
    <name>ww::ui::KernelDialog</name>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Kernel and parameters</source>
        <translation>核函数与参数</translation>
    </message>
    <message>
        <source>Template arguments go after the name: sum&lt;float,256&gt;</source>
        <translation>模板实参写在名称之后：sum&lt;float,256&gt;</translation>
    </message>
    <message>
        <source>in and in2 are the input, out is the output, n is the number of elements. Zeroed memory: scratch (4096 bytes), work (an element a thread), partials (16 bytes a block). Or type a number.</source>
        <translation>in 和 in2 是输入，out 是输出，n 是元素数。已清零的内存：scratch（4096 字节）、work（每线程一个元素）、partials（每块 16 字节）。也可以输入一个数。</translation>
    </message>
    <message>
        <source>Guess everything</source>
        <translation>全部自动推断</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Dynamic shared memory, bytes</source>
        <translation>动态共享内存（字节）</translation>
    </message>
    <message>
        <source>Output, elements</source>
        <translation>输出（元素数）</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>自动推断</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>参数 %1</translation>
    </message>
</context>
<context>
    <name>ww::ui::KeySheet</name>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>any key closes this list</source>
        <translation>按任意键关闭此列表</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Page Down, Page Up</source>
        <translation>Page Down, Page Up</translation>
    </message>
    <message>
        <source>one step on or back, in a lesson too</source>
        <translation>前进或后退一步，课程中同样适用</translation>
    </message>
    <message>
        <source>Space, ], [</source>
        <translation>Space, ], [</translation>
    </message>
    <message>
        <source>play or pause, faster, slower</source>
        <translation>播放或暂停、加快、减慢</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home, End</translation>
    </message>
    <message>
        <source>the first or the last step</source>
        <translation>第一步或最后一步</translation>
    </message>
    <message>
        <source>Right, Left</source>
        <translation>Right, Left</translation>
    </message>
    <message>
        <source>one step on or back; with Shift, a part of one</source>
        <translation>前进或后退一步；加 Shift 只走一小段</translation>
    </message>
    <message>
        <source>+, −, 0</source>
        <translation>+, −, 0</translation>
    </message>
    <message>
        <source>zoom the block in or out, or fit it</source>
        <translation>放大、缩小线程块，或适应窗口</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>show or hide the controls</source>
        <translation>显示或隐藏控件</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>blank the screen</source>
        <translation>遮黑屏幕</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>move to the next display</source>
        <translation>移到下一个显示器</translation>
    </message>
    <message>
        <source>Esc, F5</source>
        <translation>Esc, F5</translation>
    </message>
    <message>
        <source>leave Present mode</source>
        <translation>退出演示模式</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>leave a control or the editor for the picture</source>
        <translation>从控件或编辑器回到图</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>the next or the previous control or view</source>
        <translation>下一个或上一个控件或视图</translation>
    </message>
    <message>
        <source>Down, then arrows</source>
        <translation>Down，再按方向键</translation>
    </message>
    <message>
        <source>point inside a view; Enter chooses, Esc stops</source>
        <translation>在视图内指点；Enter 选择，Esc 停止</translation>
    </message>
    <message>
        <source>the next page, or a page by its place</source>
        <translation>下一个页面，或按序号选择页面</translation>
    </message>
    <message>
        <source>Ctrl and +, −, 0</source>
        <translation>Ctrl 加 +、−、0</translation>
    </message>
    <message>
        <source>larger, smaller or usual type</source>
        <translation>放大、缩小文字或恢复默认</translation>
    </message>
    <message>
        <source>F4</source>
        <translation>F4</translation>
    </message>
    <message>
        <source>light or dark</source>
        <translation>浅色或深色</translation>
    </message>
    <message>
        <source>Alt+F</source>
        <translation>Alt+F</translation>
    </message>
    <message>
        <source>the File menu</source>
        <translation>“文件”菜单</translation>
    </message>
    <message>
        <source>Ctrl+Alt+O, Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+O、Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>open or save work</source>
        <translation>打开或保存工作</translation>
    </message>
    <message>
        <source>Ctrl+E, Ctrl+Shift+C</source>
        <translation>Ctrl+E、Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>export or copy the picture</source>
        <translation>导出或复制图片</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>run the program</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>F10, F11, Shift+F11</source>
        <translation>F10、F11、Shift+F11</translation>
    </message>
    <message>
        <source>step over, into or out of a call</source>
        <translation>跨过、进入或跳出调用</translation>
    </message>
    <message>
        <source>F7, F8, F9</source>
        <translation>F7、F8、F9</translation>
    </message>
    <message>
        <source>on to a barrier, on to a breakpoint, set one; Shift goes back</source>
        <translation>到下一个屏障、到下一个断点、设置断点；按住 Shift 后退</translation>
    </message>
    <message>
        <source>Ctrl+Tab, Ctrl+1…9</source>
        <translation>Ctrl+Tab, Ctrl+1…9</translation>
    </message>
    <message>
        <source>W, A</source>
        <translation>W、A</translation>
    </message>
    <message>
        <source>warp by warp; all steps at once</source>
        <translation>逐个线程束；同时显示所有步骤</translation>
    </message>
</context>
<context>
    <name>ww::ui::LadderChart</name>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>The input&apos;s bytes divided by the time.</source>
        <translation>输入的字节数除以时间。</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The median for all launches, down to one value.</source>
        <translation>归约到一个值所需全部启动的用时中位数。</translation>
    </message>
    <message>
        <source>speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>How many times as fast as the first rung.</source>
        <translation>速度是第 1 级的多少倍。</translation>
    </message>
    <message>
        <source>2^22 ints</source>
        <translation>2^22 个 int</translation>
    </message>
    <message>
        <source>For history: Mark Harris&apos;s times for his seven kernels on a G80, summing 2^22 ints in blocks of 128 threads, as widely quoted.</source>
        <translation>历史参考：广为引用的 Mark Harris 七个核函数在 G80 上的用时，对 2^22 个 int 求和，每块 128 个线程。</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Lane utilisation: the share of lanes that work, over all instructions.</source>
        <translation>通道利用率：所有指令中，工作的通道所占的比例。</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>32-byte sectors of global memory, loaded or stored.</source>
        <translation>加载或存储的全局内存扇区数，每个 32 字节。</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Block barriers passed, summed over the blocks.</source>
        <translation>通过的线程块屏障数，各线程块合计。</translation>
    </message>
    <message>
        <source>%1 (own block: %2)</source>
        <translation>%1（自选线程块：%2）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>G80, 2007</source>
        <translation>G80，2007</translation>
    </message>
    <message>
        <source>Exact counts at n = %1</source>
        <translation>n = %1 时的精确计数</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>CUB %1</source>
        <translation>CUB %1</translation>
    </message>
    <message>
        <source>Click to explore this variant.</source>
        <translation>点击探索此变体。</translation>
    </message>
    <message>
        <source>at n = %1</source>
        <translation>n = %1 时</translation>
    </message>
    <message>
        <source>counted at n</source>
        <translation>计数时的 n</translation>
    </message>
    <message>
        <source>lane utilisation</source>
        <translation>通道利用率</translation>
    </message>
    <message>
        <source>Extra wavefronts that shared memory&apos;s banks take.</source>
        <translation>共享内存的存储体多花的轮数。</translation>
    </message>
</context>
<context>
    <name>ww::ui::LadderTable</name>
    <message>
        <source>The ladder</source>
        <translation>优化阶梯</translation>
    </message>
    <message>
        <source>Each rung&apos;s counts, and its time on a GPU.</source>
        <translation>每一级的计数，以及它在 GPU 上的时间。</translation>
    </message>
    <message>
        <source>launches</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>global sectors</source>
        <translation>全局内存扇区</translation>
    </message>
    <message>
        <source>shared wavefronts</source>
        <translation>共享内存访问轮数</translation>
    </message>
    <message>
        <source>bank conflicts</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>global atomics</source>
        <translation>全局原子操作</translation>
    </message>
    <message>
        <source>barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>warp instructions</source>
        <translation>线程束指令</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>rung</source>
        <translation>级</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>ww::ui::LatencyScene</name>
    <message>
        <source>Hiding latency</source>
        <translation>隐藏延迟</translation>
    </message>
    <message>
        <source>One SM</source>
        <translation>一个 SM</translation>
    </message>
    <message>
        <source>Resident warps</source>
        <translation>驻留线程束</translation>
    </message>
    <message>
        <source>Loads in flight a thread</source>
        <translation>每线程在途加载数</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>adds</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>ready, not chosen</source>
        <translation>就绪，未被选中</translation>
    </message>
    <message>
        <source>resident warps an SM</source>
        <translation>每 SM 驻留线程束数</translation>
    </message>
    <message>
        <source>GB/s read</source>
        <translation>读取 GB/s</translation>
    </message>
    <message>
        <source>1 load</source>
        <translation>1 次加载</translation>
    </message>
    <message>
        <source>%1 loads</source>
        <translation>%1 次加载</translation>
    </message>
    <message>
        <source>peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>At %1 warps an SM this kernel reads %2 (%3). At no occupancy does it reach 90% of the other kernel&apos;s best rate.</source>
        <translation>每个 SM 有 %1 个线程束时，此核函数的读取速率为 %2（%3）。无论占用率多高，都达不到另一个核函数最佳速率的 90%。</translation>
    </message>
    <message>
        <source>Over a long run the model&apos;s schedulers issue in %1 of their cycles. More loads in flight would fill the gaps, from more warps or from each warp.</source>
        <translation>长时间运行时，模型的调度器在 %1 的周期里发射指令。更多的在途加载可以填补空隙：增加线程束，或让每个线程束多加载。</translation>
    </message>
    <message>
        <source>Over a long run the model&apos;s schedulers issue in %1 of their cycles. The latency is hidden, and further warps would only wait their turn.</source>
        <translation>长时间运行时，模型的调度器在 %1 的周期里发射指令。延迟已被隐藏，再多的线程束也只能排队。</translation>
    </message>
    <message>
        <source>A warp issues its loads and must wait for the values. Its scheduler turns to any warp that is ready, at no cost: every resident warp keeps its registers.</source>
        <translation>线程束发射加载后必须等待数据。调度器转向任一就绪的线程束，切换没有开销：每个驻留的线程束都保有自己的寄存器。</translation>
    </message>
    <message>
        <source>Cycles %1–%2: scheduler 0 issues in %3 of them. In the others, every warp that it has is waiting for a load.</source>
        <translation>周期 %1–%2：调度器 0 在其中 %3 个周期发射指令。其余周期里，它的所有线程束都在等待加载。</translation>
    </message>
    <message>
        <source>Cycles %1–%2: scheduler 0 issues in %3 of them. Every warp that it has waits for memory, so the latency shows as idle time.</source>
        <translation>周期 %1–%2：调度器 0 在其中 %3 个周期发射指令。它的所有线程束都在等待内存，延迟便表现为空闲时间。</translation>
    </message>
    <message>
        <source>Cycles %1–%2: scheduler 0 issues in all %3. No load is any faster, but there is other work to do while it is under way.</source>
        <translation>周期 %1–%2：调度器 0 在全部 %3 个周期都发射指令。加载并没有变快，只是等待期间有别的工作可做。</translation>
    </message>
    <message>
        <source>At %1 warps an SM this kernel reads %2 (%3). With %4 it passes 90% of the best rate: then memory is the limit, and more occupancy gains little.</source>
        <translation>每个 SM 有 %1 个线程束时，此核函数的读取速率为 %2（%3）。%4 个时超过最佳速率的 90%：此后瓶颈是内存，再提高占用率收益很小。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>modelled: a load takes %1 cycles here, hundreds on a GPU</source>
        <translation>模型推算：这里一次加载需 %1 个周期，显卡上需数百个</translation>
    </message>
    <message>
        <source>There are no readings from a GPU yet.</source>
        <translation>还没有来自显卡的测量数据。</translation>
    </message>
</context>
<context>
    <name>ww::ui::Legend</name>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>value unused</source>
        <translation>值未被使用</translation>
    </message>
    <message>
        <source>bank conflict</source>
        <translation>存储体冲突</translation>
    </message>
    <message>
        <source>atomic</source>
        <translation>原子操作</translation>
    </message>
    <message>
        <source>own value</source>
        <translation>自己的值</translation>
    </message>
    <message>
        <source>working</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>idle in a working warp</source>
        <translation>束内空闲</translation>
    </message>
    <message>
        <source>whole warp idle</source>
        <translation>整束空闲</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>What the marks in this panel mean.</source>
        <translation>此面板中各标记的含义。</translation>
    </message>
</context>
<context>
    <name>ww::ui::LessonBar</name>
    <message>
        <source>Back to the lesson</source>
        <translation>回到课程</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>your guess</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>Page Up</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>Page Down</translation>
    </message>
    <message>
        <source>End lesson</source>
        <translation>结束课程</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Show that launch</source>
        <translation>查看该次启动</translation>
    </message>
</context>
<context>
    <name>ww::ui::LessonForm</name>
    <message>
        <source>Ask a question</source>
        <translation>提一个问题</translation>
    </message>
    <message>
        <source>Make it an exercise, starting from this kernel</source>
        <translation>设为练习，从这个核函数开始</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>制作课程</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>站点</translation>
    </message>
    <message>
        <source>Add the present view as a stop</source>
        <translation>把当前视图添加为一站</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Walk on to step</source>
        <translation>一直走到第几步</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The answer is</source>
        <translation>答案是</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>A right kernel</source>
        <translation>正确的核函数</translation>
    </message>
    <message>
        <source>More launches</source>
        <translation>更多启动</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>限额</translation>
    </message>
    <message>
        <source>One on each line, such as n=1000 grid=4</source>
        <translation>每行一个，例如 n=1000 grid=4</translation>
    </message>
    <message>
        <source>Choose a .cu file…</source>
        <translation>选择 .cu 文件…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Step through the kernel, and watch what each thread writes.</source>
        <translation>单步执行核函数，观察每个线程写入了什么。</translation>
    </message>
    <message>
        <source>Said after the answer</source>
        <translation>在答案之后显示</translation>
    </message>
</context>
<context>
    <name>ww::ui::LifeScene</name>
    <message>
        <source>Life of a program</source>
        <translation>程序的生命周期</translation>
    </message>
    <message>
        <source>The time of each call</source>
        <translation>各调用的用时</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Whose turn it is, call by call</source>
        <translation>每个调用期间谁在工作</translation>
    </message>
    <message>
        <source>allocate</source>
        <translation>分配</translation>
    </message>
    <message>
        <source>copy in</source>
        <translation>传入</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>copy out</source>
        <translation>传出</translation>
    </message>
    <message>
        <source>free</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>asks for device memory</source>
        <translation>申请设备内存</translation>
    </message>
    <message>
        <source>waits for the copy</source>
        <translation>等待复制</translation>
    </message>
    <message>
        <source>queues the kernel</source>
        <translation>把核函数入队</translation>
    </message>
    <message>
        <source>waits for the kernel</source>
        <translation>等待核函数</translation>
    </message>
    <message>
        <source>gives the memory back</source>
        <translation>归还内存</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>receives the input</source>
        <translation>接收输入</translation>
    </message>
    <message>
        <source>gets a thread ready for each element</source>
        <translation>为每个元素准备一个线程</translation>
    </message>
    <message>
        <source>runs the kernel</source>
        <translation>运行核函数</translation>
    </message>
    <message>
        <source>sends the result</source>
        <translation>发送结果</translation>
    </message>
    <message>
        <source>values from the interpreter</source>
        <translation>数值来自解释器</translation>
    </message>
    <message>
        <source>two separate memories</source>
        <translation>两块独立的内存</translation>
    </message>
    <message>
        <source>%1 over the link</source>
        <translation>%1 经链路传输</translation>
    </message>
    <message>
        <source>the first %1 of %2 elements</source>
        <translation>%2 个元素中的前 %1 个</translation>
    </message>
    <message>
        <source>cudaMemcpy to the device</source>
        <translation>cudaMemcpy 到设备</translation>
    </message>
    <message>
        <source>The launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>cudaMemcpy to the host</source>
        <translation>cudaMemcpy 到主机</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The launch only queues the kernel, and returns after %1 without waiting for it. The host could do other work now.</source>
        <translation>启动只是把核函数入队，%1 后就返回，并不等待它。这时主机可以做别的工作。</translation>
    </message>
    <message>
        <source>Each thread squares one element of d while the host waits another %1. The host&apos;s own array h has not changed.</source>
        <translation>每个线程对 d 的一个元素求平方，主机又等了 %1。主机自己的数组 h 没有变化。</translation>
    </message>
    <message>
        <source>A second cudaMemcpy brings the result back, in %1. It would have waited for the kernel by itself, had the host not done so.</source>
        <translation>第二次 cudaMemcpy 用 %1 取回结果。即使主机先前没有等待，它自己也会等核函数结束。</translation>
    </message>
    <message>
        <source>cudaFree gives the memory back. Of %1 in all, the copies took %2, and launching and waiting for the kernel took %3.</source>
        <translation>cudaFree 归还内存。总共 %1 中，复制用了 %2，启动并等待核函数用了 %3。</translation>
    </message>
    <message>
        <source>The GPU has a memory of its own. cudaMalloc reserves %1 of it in %2, and does not clear it. The host holds the pointer d, but cannot read through it.</source>
        <translation>显卡有自己的内存。cudaMalloc 用 %2 从中分配 %1，但不清零。主机持有指针 d，却不能通过它读取。</translation>
    </message>
    <message>
        <source>cudaMemcpy sends the input over the link to the GPU. The call holds the host for %1.</source>
        <translation>cudaMemcpy 经链路把输入送到显卡。这个调用阻塞主机 %1。</translation>
    </message>
</context>
<context>
    <name>ww::ui::LimitsView</name>
    <message>
        <source>Blocks that each resource has room for</source>
        <translation>各项资源可容纳的线程块数</translation>
    </message>
    <message>
        <source>The limit is %1, set by its %2.</source>
        <translation>上限为 %1，受%2限制。</translation>
    </message>
    <message>
        <source>warp slots</source>
        <translation>线程束槽位</translation>
    </message>
    <message>
        <source>block slots</source>
        <translation>线程块槽位</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared memory</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>room for %1: the limit</source>
        <translation>可容 %1 个：瓶颈</translation>
    </message>
    <message>
        <source>room for %1</source>
        <translation>可容 %1 个</translation>
    </message>
    <message>
        <source>Each warp of a resident block takes a warp slot.</source>
        <translation>驻留线程块的每个线程束都占一个线程束槽位。</translation>
    </message>
    <message>
        <source>An SM keeps track of only so many blocks, however small they are.</source>
        <translation>无论线程块多小，一个 SM 能管理的线程块数都有限。</translation>
    </message>
    <message>
        <source>Every resident thread keeps its registers, out of the SM&apos;s 65,536.</source>
        <translation>每个驻留线程都占着自己的寄存器，而 SM 共有 65,536 个。</translation>
    </message>
    <message>
        <source>Every resident block keeps its shared memory. Since Ampere the system adds 1 KiB.</source>
        <translation>每个驻留线程块都占着自己的共享内存。自 Ampere 起，系统另加 1 KiB。</translation>
    </message>
</context>
<context>
    <name>ww::ui::LockScene</name>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>masked off</source>
        <translation>被屏蔽</translation>
    </message>
    <message>
        <source>spins for ever</source>
        <translation>永远自旋</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Threads in the warp</source>
        <translation>线程束中的线程数</translation>
    </message>
</context>
<context>
    <name>ww::ui::MachineView</name>
    <message>
        <source>Blocks on SMs</source>
        <translation>SM 上的线程块</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>线程块 %1–%2</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>scheduler %1</source>
        <translation>调度器 %1</translation>
    </message>
    <message>
        <source>%1 SMs</source>
        <translation>%1 个 SM</translation>
    </message>
    <message>
        <source>Block %1 is queued. It will get a place on SM %2.</source>
        <translation>线程块 %1 在排队，将在 SM %2 上得到驻留位。</translation>
    </message>
    <message>
        <source>Block %1 is resident on SM %2, and stays there until it ends.</source>
        <translation>线程块 %1 驻留在 SM %2 上，直到结束都不会离开。</translation>
    </message>
    <message>
        <source>Block %1 has retired from SM %2.</source>
        <translation>线程块 %1 已结束，离开了 SM %2。</translation>
    </message>
    <message>
        <source>Warp %1 of block %2 (threads %3–%4) belongs to scheduler %5 of SM %6.</source>
        <translation>线程块 %2 的线程束 %1（线程 %3–%4）属于 SM %6 的调度器 %5。</translation>
    </message>
    <message>
        <source>A free warp slot.</source>
        <translation>空闲的线程束槽位。</translation>
    </message>
    <message>
        <source>A warp slot that this kernel cannot use: no further block fits.</source>
        <translation>此核函数用不上的线程束槽位：已容不下更多线程块。</translation>
    </message>
    <message>
        <source>SM %1 has blocks in %2 of its %3 places. Click to open it.</source>
        <translation>SM %1 的 %3 个驻留位中，%2 个有线程块。点击打开。</translation>
    </message>
    <message>
        <source>The grid&apos;s blocks, the SMs that hold them, and the schedulers of their warps. Up and Down open another SM of a GPU.</source>
        <translation>网格的线程块、容纳它们的 SM，以及其线程束的调度器。按 Up 和 Down 打开显卡的另一个 SM。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ManualWindow</name>
    <message>
        <source>Warpwalk&apos;s manual</source>
        <translation>Warpwalk 手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
</context>
<context>
    <name>ww::ui::MappingFormula</name>
    <message>
        <source>Index formula</source>
        <translation>索引公式</translation>
    </message>
    <message>
        <source>is never written: the grid does not reach it.</source>
        <translation>从未被写入：网格覆盖不到它。</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>%1 为真</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1 为假</translation>
    </message>
</context>
<context>
    <name>ww::ui::MappingScene</name>
    <message>
        <source>Thread to element</source>
        <translation>从线程到元素</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>向量加法</translation>
    </message>
    <message>
        <source>Matrix add</source>
        <translation>矩阵加法</translation>
    </message>
    <message>
        <source>Volume add</source>
        <translation>三维数组加法</translation>
    </message>
    <message>
        <source>Grid-stride loop</source>
        <translation>网格跨步循环</translation>
    </message>
    <message>
        <source>Up to three sides, such as 256, 16x16 or 8x8x4.</source>
        <translation>最多三维，如 256、16x16 或 8x8x4。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>empty lane</source>
        <translation>空通道</translation>
    </message>
    <message>
        <source>auto: %1</source>
        <translation>自动：%1</translation>
    </message>
    <message>
        <source>Grid of %1, blocks of %2</source>
        <translation>网格大小 %1，线程块大小 %2</translation>
    </message>
    <message>
        <source>point at a thread or an element</source>
        <translation>指向一个线程或元素</translation>
    </message>
    <message>
        <source>stopped by the check</source>
        <translation>被边界检查拦下</translation>
    </message>
    <message>
        <source>not written exactly once</source>
        <translation>并非恰好写入一次</translation>
    </message>
    <message>
        <source>No thread</source>
        <translation>没有线程</translation>
    </message>
    <message>
        <source>Thread %1 of block %2</source>
        <translation>线程块 %2 的线程 %1</translation>
    </message>
    <message>
        <source>lane %1 of warp %2; one of %3 threads that write this element</source>
        <translation>线程束 %2 的通道 %1；共有 %3 个线程写入此元素</translation>
    </message>
    <message>
        <source>lane %1 of warp %2</source>
        <translation>线程束 %2 的通道 %1</translation>
    </message>
    <message>
        <source>one a row; a block fills %1 of %2 lanes</source>
        <translation>每行一束；每块用到 %2 个通道中的 %1 个</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Each block is cut into warps of 32 threads, counting along x first, then y, then z.</source>
        <translation>每个线程块按 32 个线程一组切分成线程束，先沿 x 计数，再沿 y，最后沿 z。</translation>
    </message>
    <message>
        <source>With %1 threads a block, every warp is full.</source>
        <translation>每块 %1 个线程，所有线程束都是满的。</translation>
    </message>
    <message>
        <source>A warp never spans blocks, so each block&apos;s last one fills only %1 of its lanes.</source>
        <translation>线程束不会跨线程块，所以每块的最后一个线程束只用了 %1 个通道。</translation>
    </message>
    <message>
        <source>The loop&apos;s condition is the bounds check. Every thread passes it at first, and makes it again before each round.</source>
        <translation>循环条件就是边界检查。起初每个线程都能通过，之后每一轮之前再检查一次。</translation>
    </message>
    <message>
        <source>Every thread passes the bounds check here. Keep it all the same: with another size, some would run past the end of the arrays.</source>
        <translation>这里每个线程都通过了边界检查。但检查仍要保留：换个尺寸，就会有线程越过数组末尾。</translation>
    </message>
    <message>
        <source>A grid is made of whole blocks, so it overhangs the data. The bounds check stops %1 of %2 threads. Warps that it splits: %3.</source>
        <translation>网格由完整的线程块组成，所以会超出数据范围。边界检查拦下了 %2 个线程中的 %1 个，使 %3 个线程束分化。</translation>
    </message>
    <message>
        <source>This kernel ignores a side of the launch, so several threads compute the same index: %1 of %2 elements are written more than once.</source>
        <translation>此核函数忽略了启动配置的某一维，多个线程算出相同的索引：%2 个元素中有 %1 个被重复写入。</translation>
    </message>
    <message>
        <source>The grid is too small: %1 of %2 elements have no thread, and CUDA reports no error. Use more blocks, or a grid-stride loop.</source>
        <translation>网格太小：%2 个元素中有 %1 个没有线程处理，而 CUDA 不会报错。请增加线程块，或使用网格跨步循环。</translation>
    </message>
    <message>
        <source>Each thread that passed adds one pair and stores one element. The blocks may run in any order: none needs another&apos;s result.</source>
        <translation>通过检查的线程各把一对数相加，存储一个元素。线程块可以按任意顺序运行：谁也不需要别人的结果。</translation>
    </message>
    <message>
        <source>Rounds %1 to %2 go the same way, and store the remaining %3 elements.</source>
        <translation>第 %1 到 %2 轮同样进行，存储剩下的 %3 个元素。</translation>
    </message>
    <message>
        <source>Round %1 is the last: %2 of %3 threads still have i &lt; n. A thread leaves the loop once its i has passed the end.</source>
        <translation>第 %1 轮是最后一轮：%3 个线程中还有 %2 个满足 i &lt; n。i 越过末尾后，线程就退出循环。</translation>
    </message>
    <message>
        <source>Round %1 of %2: neighbouring threads take neighbouring elements. Then each jumps ahead by %3, the number of threads in the grid.</source>
        <translation>第 %1 轮，共 %2 轮：相邻线程处理相邻元素。随后各自向前跳 %3，即网格的线程总数。</translation>
    </message>
    <message>
        <source>The launch makes a grid of %1 blocks, each of %2 threads: %3 threads for %4 elements. threadIdx starts again from 0 in every block.</source>
        <translation>此次启动生成含 %1 个线程块的网格，每块 %2 个线程：共 %3 个线程，处理 %4 个元素。threadIdx 在每个线程块中都从 0 重新开始。</translation>
    </message>
    <message>
        <source>Every thread runs the same line with its own numbers. It skips the threads of the blocks before its own, then adds its place in its block.</source>
        <translation>每个线程用自己的编号执行同一行代码：先跳过前面各线程块的线程，再加上自己在块内的位置。</translation>
    </message>
    <message>
        <source>Each axis has the same formula: skip the earlier blocks, then add the place in the block. x picks the column, as memory runs along a row.</source>
        <translation>每个轴的公式都一样：跳过前面的线程块，再加上块内位置。x 用来选列，因为内存是沿行连续的。</translation>
    </message>
</context>
<context>
    <name>ww::ui::MappingView</name>
    <message>
        <source>Threads and elements</source>
        <translation>线程与元素</translation>
    </message>
    <message>
        <source>Point at a thread or an element. The arrow keys move from thread to thread.</source>
        <translation>指向一个线程或元素。用方向键在线程之间移动。</translation>
    </message>
    <message>
        <source>Threads, numbered by threadIdx.x</source>
        <translation>线程，按 threadIdx.x 编号</translation>
    </message>
    <message>
        <source>Threads, numbered by warp</source>
        <translation>线程，按线程束编号</translation>
    </message>
    <message>
        <source>Threads, numbered by x</source>
        <translation>线程，按 x 编号</translation>
    </message>
    <message>
        <source>Threads, numbered by i</source>
        <translation>线程，按 i 编号</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Elements of c, numbered by i</source>
        <translation>c 的元素，按 i 编号</translation>
    </message>
    <message>
        <source>Elements of c</source>
        <translation>c 的元素</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>block (%1, %2)</source>
        <translation>块 (%1, %2)</translation>
    </message>
</context>
<context>
    <name>ww::ui::MappingWarps</name>
    <message>
        <source>The thread&apos;s warp</source>
        <translation>该线程所在的线程束</translation>
    </message>
    <message>
        <source>The blocks&apos; warps</source>
        <translation>各线程块的线程束</translation>
    </message>
    <message>
        <source>A row of 32 lanes for each warp.</source>
        <translation>每个线程束一行，每行 32 个通道。</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>线程束 %1</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>Lane %1 is empty: the block has no more threads.</source>
        <translation>通道 %1 是空的：线程块没有更多线程了。</translation>
    </message>
    <message>
        <source>Lane %1 of warp %2 holds the thread with threadIdx %3.</source>
        <translation>线程束 %2 的通道 %1 上是 threadIdx 为 %3 的线程。</translation>
    </message>
</context>
<context>
    <name>ww::ui::MemoryScene</name>
    <message>
        <source>Host memory</source>
        <translation>主机内存</translation>
    </message>
    <message>
        <source>pinned (cudaMallocHost)</source>
        <translation>锁页（cudaMallocHost）</translation>
    </message>
    <message>
        <source>pageable (malloc)</source>
        <translation>可分页（malloc）</translation>
    </message>
</context>
<context>
    <name>ww::ui::NumbersDialog</name>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>point: 1.5</source>
        <translation>句点：1.5</translation>
    </message>
    <message>
        <source>comma: 1,5</source>
        <translation>逗号：1,5</translation>
    </message>
    <message>
        <source>Your own numbers</source>
        <translation>你自己的数值</translation>
    </message>
    <message>
        <source>Numbers, or a table</source>
        <translation>数值或表格</translation>
    </message>
    <message>
        <source>The first rows, as they are read</source>
        <translation>读取到的前几行</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Use these numbers</source>
        <translation>使用这些数值</translation>
    </message>
    <message>
        <source>Type or paste values, or a table</source>
        <translation>输入或粘贴数值或表格</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>3 1 4 1 5 9 2 6</source>
        <translation>3 1 4 1 5 9 2 6</translation>
    </message>
    <message>
        <source>Open numbers</source>
        <translation>打开数值文件</translation>
    </message>
    <message>
        <source>Text and tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>文本和表格 (*.csv *.tsv *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 is too long to edit here. Typing replaces it.</source>
        <translation>%1 太长，无法在此编辑。输入内容会将其替换。</translation>
    </message>
    <message>
        <source>all, row by row</source>
        <translation>全部，逐行读取</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>ww::ui::OccupancyCurves</name>
    <message>
        <source>threads: %1</source>
        <translation>线程数：%1</translation>
    </message>
    <message>
        <source>registers: %1</source>
        <translation>寄存器：%1</translation>
    </message>
    <message>
        <source>shared KiB: %1</source>
        <translation>共享 KiB：%1</translation>
    </message>
    <message>
        <source>Occupancy curves</source>
        <translation>占用率曲线</translation>
    </message>
    <message>
        <source>Occupancy against threads, registers and shared memory of a block.</source>
        <translation>占用率随线程块的线程数、寄存器数和共享内存的变化。</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared bytes</source>
        <translation>共享内存字节数</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>ww::ui::OccupancyTable</name>
    <message>
        <source>warp slots</source>
        <translation>线程束槽位</translation>
    </message>
    <message>
        <source>block slots</source>
        <translation>线程块槽位</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>blocks</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>limited by</source>
        <translation>受限于</translation>
    </message>
    <message>
        <source>A block: %1 threads, %2 registers each, %3 bytes of shared memory</source>
        <translation>每块：%1 个线程，每线程 %2 个寄存器，%3 字节共享内存</translation>
    </message>
    <message>
        <source>An SM holds %1 such blocks: %2 of its %3 warps</source>
        <translation>一个 SM 可容纳 %1 个这样的线程块：占其 %3 个线程束中的 %2 个</translation>
    </message>
    <message>
        <source>%1: room for %2</source>
        <translation>%1：可容 %2 个</translation>
    </message>
    <message>
        <source>threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>shared bytes</source>
        <translation>共享内存字节数</translation>
    </message>
    <message>
        <source>blocks an SM</source>
        <translation>每 SM 块数</translation>
    </message>
    <message>
        <source>this GPU</source>
        <translation>本机显卡</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>ww::ui::OverlapScene</name>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The work in one piece</source>
        <translation>整体处理</translation>
    </message>
    <message>
        <source>The work in chunks</source>
        <translation>分段处理</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总时间</translation>
    </message>
    <message>
        <source>Chunks</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>%1 in one piece</source>
        <translation>%1 整体处理</translation>
    </message>
    <message>
        <source>In %1 chunks of %2</source>
        <translation>分成 %1 段，每段 %2</translation>
    </message>
    <message>
        <source>chunks</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>time (ms)</source>
        <translation>时间（ms）</translation>
    </message>
    <message>
        <source>copy in, kernel and copy out</source>
        <translation>传入、核函数、传出</translation>
    </message>
    <message>
        <source>first chunk</source>
        <translation>第一段</translation>
    </message>
    <message>
        <source>the rest</source>
        <translation>其余各段</translation>
    </message>
    <message>
        <source>last chunk</source>
        <translation>最后一段</translation>
    </message>
    <message>
        <source>compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Copy in</source>
        <translation>传入</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>核函数</translation>
    </message>
    <message>
        <source>Copy out</source>
        <translation>传出</translation>
    </message>
    <message>
        <source>Chunk %1 goes to the device</source>
        <translation>第 %1 段传入设备</translation>
    </message>
    <message>
        <source>The kernel works on chunk %1</source>
        <translation>核函数处理第 %1 段</translation>
    </message>
    <message>
        <source>Chunk %1 comes back</source>
        <translation>第 %1 段传回</translation>
    </message>
    <message>
        <source>done: %1</source>
        <translation>完成：%1</translation>
    </message>
    <message>
        <source>A kernel cannot start before its data is there. The first chunk has arrived after %1; the whole array needs %2.</source>
        <translation>数据到达之前，核函数无法开始。第一段在 %1 后到达；整个数组则要 %2。</translation>
    </message>
    <message>
        <source>Copy engines work apart from the SMs, so one chunk travels while another is computed. A copy runs during %1 of the kernels&apos; time.</source>
        <translation>复制引擎独立于 SM 工作，所以一段在传输时，另一段可以计算。核函数运行时间的 %1 里都有复制在进行。</translation>
    </message>
    <message>
        <source>Hardly anything overlaps. A copy back to pageable memory holds the host until it is done, so the next chunk is not even queued.</source>
        <translation>几乎没有重叠。复制回可分页内存会阻塞主机直到完成，下一段连入队都来不及。</translation>
    </message>
    <message>
        <source>The last chunk has no successor to overlap with. Its kernel and its way back end %1 after the last copy in.</source>
        <translation>最后一段没有后续可以重叠。最后一次传入之后，它的核函数和传回还要 %1。</translation>
    </message>
    <message>
        <source>In chunks the work takes %1, against %2 in one piece: %3 times as fast. The same bytes travel and the same work is done, but side by side.</source>
        <translation>分段处理用时 %1，整体处理用时 %2：速度是 %3 倍。传输的字节和完成的工作都一样，只是同时进行。</translation>
    </message>
    <message>
        <source>In chunks the work takes %1, against %2 in one piece: %3 times as fast. Chunks pay only where the copies, from pinned memory, overlap the work.</source>
        <translation>分段处理用时 %1，整体处理用时 %2：速度是 %3 倍。只有使用锁页内存、复制与计算重叠时，分段才划算。</translation>
    </message>
    <message>
        <source>Hardly anything overlaps: this GPU and its driver ran the copies and the kernels in turn.</source>
        <translation>几乎没有重叠：此显卡及其驱动程序轮流执行了复制和核函数。</translation>
    </message>
</context>
<context>
    <name>ww::ui::Overlay</name>
    <message>
        <source>Controls of Present mode</source>
        <translation>演示模式的控件</translation>
    </message>
</context>
<context>
    <name>ww::ui::PathsScene</name>
    <message>
        <source>Before Volta</source>
        <translation>Volta 之前</translation>
    </message>
    <message>
        <source>Since Volta</source>
        <translation>自 Volta 起</translation>
    </message>
    <message>
        <source>One block of two warps</source>
        <translation>含两个线程束的线程块</translation>
    </message>
    <message>
        <source>one order of many</source>
        <translation>众多可能顺序之一</translation>
    </message>
    <message>
        <source>one program counter a warp</source>
        <translation>每个线程束一个程序计数器</translation>
    </message>
    <message>
        <source>one program counter a thread</source>
        <translation>每个线程一个程序计数器</translation>
    </message>
    <message>
        <source>The warp has finished.</source>
        <translation>线程束已结束。</translation>
    </message>
    <message>
        <source>The warp hangs.</source>
        <translation>线程束挂起。</translation>
    </message>
    <message>
        <source>One path waits at __syncwarp, and the other can run.</source>
        <translation>一条路径在 __syncwarp 等待，另一条可以运行。</translation>
    </message>
    <message>
        <source>__syncwarp cannot wait for the other path; the result is undefined.</source>
        <translation>__syncwarp 无法等待另一条路径；结果未定义。</translation>
    </message>
    <message>
        <source>The other path arrives, and both are released.</source>
        <translation>另一条路径到达，两者都被放行。</translation>
    </message>
    <message>
        <source>Thread %1 takes the lock.</source>
        <translation>线程 %1 获得锁。</translation>
    </message>
    <message>
        <source>The others find the lock taken, and spin.</source>
        <translation>其他线程发现锁已被占用，于是自旋。</translation>
    </message>
    <message>
        <source>Thread %1 frees the lock last. The kernel finishes, with count = %2.</source>
        <translation>线程 %1 最后释放锁。核函数结束，count = %2。</translation>
    </message>
    <message>
        <source>Thread %1 frees the lock.</source>
        <translation>线程 %1 释放锁。</translation>
    </message>
    <message>
        <source>The one counter stays in the loop, so the holder never frees the lock.</source>
        <translation>唯一的计数器停在循环里，持有者永远无法释放锁。</translation>
    </message>
    <message>
        <source>Thread %1 runs line %2 on its own.</source>
        <translation>线程 %1 独自执行第 %2 行。</translation>
    </message>
    <message>
        <source>Threads %1 run line %2.</source>
        <translation>线程 %1 执行第 %2 行。</translation>
    </message>
    <message>
        <source>All threads of the warp give the same answer, so it takes one path and skips the other. Such a branch does not diverge.</source>
        <translation>线程束中所有线程的判断都相同，所以只走一条路径，跳过另一条。这样的分支不会分化。</translation>
    </message>
    <message>
        <source>Warp %1 splits at the branch, and takes its two paths in turn.</source>
        <translation>线程束 %1 在分支处分化，先后执行两条路径。</translation>
    </message>
    <message>
        <source>The threads disagree at the branch. A warp issues one instruction at a time, before Volta and since, so it must take the two paths in turn.</source>
        <translation>各线程在分支处的判断不一致。无论 Volta 之前还是之后，线程束一次都只发射一条指令，所以两条路径只能先后执行。</translation>
    </message>
    <message>
        <source>Lanes %1 of warp %2 wait at __syncwarp for the other lanes that its mask names: by default, the whole warp.</source>
        <translation>线程束 %2 的通道 %1 在 __syncwarp 等待掩码中的其他通道：默认是整个线程束。</translation>
    </message>
    <message>
        <source>The last lanes of warp %1 arrive, and __syncwarp lets the warp go on. It takes no notice of any other warp.</source>
        <translation>线程束 %1 的最后几个通道到达，__syncwarp 放行该线程束。它不理会其他任何线程束。</translation>
    </message>
    <message>
        <source>All of warp %1 is at __syncthreads, but that is not enough: this barrier waits for every thread of the block.</source>
        <translation>线程束 %1 已全部到达 __syncthreads，但这还不够：这个屏障要等线程块的每个线程。</translation>
    </message>
    <message>
        <source>Warp %1 arrives last, and __syncthreads releases the block. What any thread wrote before the barrier is now visible to all.</source>
        <translation>线程束 %1 最后到达，__syncthreads 放行整个线程块。任何线程在屏障之前写入的内容，现在对所有线程都可见。</translation>
    </message>
    <message>
        <source>Warp %1 reads its partners&apos; words. In this order, all of them have been written.</source>
        <translation>线程束 %1 读取配对线程的字。按这个顺序，这些字都已写入。</translation>
    </message>
    <message>
        <source>Warp %1 reads %2 words that the other warp has not written yet: a race. __syncwarp does not replace __syncthreads.</source>
        <translation>线程束 %1 读取了另一个线程束尚未写入的 %2 个字：这是竞争。__syncwarp 不能代替 __syncthreads。</translation>
    </message>
    <message>
        <source>All threads try the lock in one instruction, and atomicCAS lets just one win: here, thread %1. It leaves the loop, and the warp splits.</source>
        <translation>所有线程在同一条指令中争锁，atomicCAS 只让一个获胜：这里是线程 %1。它退出循环，线程束随之分化。</translation>
    </message>
    <message>
        <source>All %1 threads of warp %2 run line %3 together.</source>
        <translation>线程束 %2 的全部 %1 个线程一起执行第 %3 行。</translation>
    </message>
    <message>
        <source>Line %1 runs for %2 of the %3 threads of warp %4. The rest are masked off, and do nothing meanwhile.</source>
        <translation>线程束 %4 的 %3 个线程中，有 %2 个执行第 %1 行。其余线程被屏蔽，其间什么也不做。</translation>
    </message>
    <message>
        <source>Before Volta: %1
Since Volta: %2</source>
        <translation>Volta 之前：%1
自 Volta 起：%2</translation>
    </message>
    <message>
        <source>The paths have reconverged.</source>
        <translation>两条路径已汇合。</translation>
    </message>
    <message>
        <source>The paths reconverge, and all %1 threads run together again. Since Volta this is usual but not promised: __syncwarp makes sure that all have arrived.</source>
        <translation>路径汇合，全部 %1 个线程又一起运行。自 Volta 起，通常如此但并无保证：__syncwarp 可确保所有线程都已到达。</translation>
    </message>
    <message>
        <source>The others find the lock taken and go round the loop again. The holder waits for them after the loop, where the paths reconverge.</source>
        <translation>其他线程发现锁已被占用，于是继续循环。持有者在循环之后的路径汇合处等它们。</translation>
    </message>
</context>
<context>
    <name>ww::ui::PathsView</name>
    <message>
        <source>The turns of each thread</source>
        <translation>各线程的执行次序</translation>
    </message>
    <message>
        <source>Threads run across, and time runs down.</source>
        <translation>横向是线程，时间自上而下。</translation>
    </message>
    <message>
        <source>the warp&apos;s counter</source>
        <translation>线程束的计数器</translation>
    </message>
    <message>
        <source>line that runs</source>
        <translation>执行的行</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>线程束 %1</translation>
    </message>
    <message>
        <source>its active mask</source>
        <translation>活动掩码</translation>
    </message>
    <message>
        <source>their counters</source>
        <translation>各自的计数器</translation>
    </message>
    <message>
        <source>thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>… for ever</source>
        <translation>…永不结束</translation>
    </message>
    <message>
        <source>Thread %1 runs line %2.</source>
        <translation>线程 %1 执行第 %2 行。</translation>
    </message>
    <message>
        <source>Thread %1 waits at the barrier on line %2.</source>
        <translation>线程 %1 在第 %2 行的屏障处等待。</translation>
    </message>
    <message>
        <source>Thread %1 has finished.</source>
        <translation>线程 %1 已结束。</translation>
    </message>
    <message>
        <source>Thread %1 is masked off, and never runs again.</source>
        <translation>线程 %1 被屏蔽，再也不会运行。</translation>
    </message>
    <message>
        <source>Thread %1 waits for its turn, and will run line %2 next.</source>
        <translation>线程 %1 等待轮到自己，接下来将执行第 %2 行。</translation>
    </message>
</context>
<context>
    <name>ww::ui::PlacementScene</name>
    <message>
        <source>Block to SM</source>
        <translation>从线程块到 SM</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Two waves and a quarter</source>
        <translation>二又四分之一波</translation>
    </message>
    <message>
        <source>Half a wave</source>
        <translation>半波</translation>
    </message>
    <message>
        <source>Exactly one wave</source>
        <translation>恰好一波</translation>
    </message>
    <message>
        <source>One wave and one block</source>
        <translation>一波再加一块</translation>
    </message>
    <message>
        <source>Blocks of uneven work</source>
        <translation>工作量不均的线程块</translation>
    </message>
    <message>
        <source>Threads a block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>a wave&apos;s first blocks</source>
        <translation>一波中靠前的块</translation>
    </message>
    <message>
        <source>its last</source>
        <translation>靠后的块</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>尾部</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>modelled: in index order, SM by SM</source>
        <translation>模型推算：按索引顺序，逐个 SM 分配</translation>
    </message>
    <message>
        <source>%1 blocks, %2 places</source>
        <translation>%1 个线程块，%2 个驻留位</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The grid took %1 (%2), or %3 times a block&apos;s shortest stay; the model says %4. It named the right SM for %5 of %6 blocks.</source>
        <translation>网格用时 %1（%2），是线程块最短驻留时间的 %3 倍；模型推算为 %4。%6 个线程块中，模型说对了 %5 个所在的 SM。</translation>
    </message>
    <message>
        <source>The tail: after %1 (%2) the grid uses only %3 of the %4 places, and in the model %5. The other places have nothing left to do.</source>
        <translation>尾部：%1 后（%2），网格只用到 %4 个驻留位中的 %3 个，模型中为 %5 个。其余驻留位已无事可做。</translation>
    </message>
    <message>
        <source>A place is refilled as soon as its block ends. After %1 (%2), %3 blocks are resident; the model says %4.</source>
        <translation>线程块一结束，驻留位立即补上新的。%1 后（%2），有 %3 个线程块驻留；模型推算为 %4 个。</translation>
    </message>
    <message>
        <source>On a real GPU</source>
        <translation>在真实显卡上</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>The GPU starts %1 blocks at once, and the model %2. Block 0 ran on SM %3: CUDA promises no order and no place, so a kernel must not count on either.</source>
        <translation>显卡同时启动 %1 个线程块，模型为 %2 个。线程块 0 在 SM %3 上运行：CUDA 不保证顺序和位置，核函数对两者都不能依赖。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ProgramBar</name>
    <message>
        <source>▶ Run</source>
        <translation>▶ 运行</translation>
    </message>
    <message>
        <source>Build and run the program (Ctrl+Enter). Its host code runs on this computer, with your rights.</source>
        <translation>构建并运行程序（Ctrl+Enter）。它的主机代码会以你的权限在这台电脑上运行。</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the program&apos;s files (Ctrl+S)</source>
        <translation>保存程序的文件（Ctrl+S）</translation>
    </message>
    <message>
        <source>▶ Run the kernel</source>
        <translation>▶ 运行核函数</translation>
    </message>
</context>
<context>
    <name>ww::ui::ProgramPage</name>
    <message>
        <source>Arrays</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>launch </source>
        <translation>启动 </translation>
    </message>
    <message>
        <source>this line</source>
        <translation>当前行</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>跨过</translation>
    </message>
    <message>
        <source>The next line, over any call (F10). Shift+F10 goes back.</source>
        <translation>下一行，不进入调用（F10）。Shift+F10 后退。</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>跳出</translation>
    </message>
    <message>
        <source>Out of this function (Shift+F11)</source>
        <translation>跳出当前函数（Shift+F11）</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>On to the next barrier (F7). Shift+F7 goes back.</source>
        <translation>到下一个屏障（F7）。Shift+F7 后退。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>On to the next breakpoint (F8). Shift+F8 goes back. Click beside a line to set one.</source>
        <translation>到下一个断点（F8）。Shift+F8 后退。点击行的左侧可设置断点。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>show or hide the source</source>
        <translation>显示或隐藏源代码</translation>
    </message>
    <message>
        <source>show or hide the variables</source>
        <translation>显示或隐藏变量</translation>
    </message>
    <message>
        <source>The program launched no kernel, so there is nothing to step through.</source>
        <translation>程序没有启动核函数，没有可以单步执行的内容。</translation>
    </message>
    <message>
        <source>Press Run. Warpwalk then says what is wrong in the program, and lets you step through any thread of any launch, forwards and backwards, with its arrays and variables here.

No GPU is needed.</source>
        <translation>按“运行”。Warpwalk 会指出程序中的问题，你可以向前或向后单步执行任何一次启动的任何线程，数组和变量会显示在这里。

不需要 GPU。</translation>
    </message>
    <message>
        <source>Nothing has run yet. Open or drop your own file or folder, paste over the code above, or take an example.</source>
        <translation>还没有运行。可以打开或拖入自己的文件或文件夹，把代码粘贴到上方，或者选一个示例。</translation>
    </message>
    <message>
        <source>in %1, before line %2</source>
        <translation>在 %1 中，第 %2 行之前</translation>
    </message>
    <message>
        <source>at the thread&apos;s last line</source>
        <translation>在线程的最后一行</translation>
    </message>
    <message>
        <source>this block uses</source>
        <translation>本块使用</translation>
    </message>
    <message>
        <source>this block wrote</source>
        <translation>本块已写</translation>
    </message>
    <message>
        <source>not yet set</source>
        <translation>尚未赋值</translation>
    </message>
    <message>
        <source>The block has finished. Click beside a line to set a breakpoint.</source>
        <translation>线程块已结束。点击行旁可设置断点。</translation>
    </message>
    <message>
        <source>Thread %1 came to no further breakpoint, and has finished.</source>
        <translation>线程 %1 没有再遇到断点，已经结束。</translation>
    </message>
    <message>
        <source>On Windows, Warpwalk runs kernels but no host code. Run takes this file&apos;s kernel to the Reduction page, where you set its launch.

For whole programs, install Warpwalk for Linux in WSL2.</source>
        <translation>在 Windows 上，Warpwalk 可以运行核函数，但不能运行主机代码。点击“运行”会把此文件的核函数带到“归约”页，在那里设置启动参数。

要运行完整程序，请在 WSL2 中安装 Linux 版 Warpwalk。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ProgressRow</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>ww::ui::ReductionPage</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>存储体</translation>
    </message>
    <message>
        <source>block </source>
        <translation>线程块 </translation>
    </message>
    <message>
        <source>The block to look inside</source>
        <translation>要查看内部的线程块</translation>
    </message>
    <message>
        <source>Click a block to look inside it, or type its number here</source>
        <translation>点击线程块查看内部，或在此输入其编号</translation>
    </message>
    <message>
        <source>Click a block, or type:</source>
        <translation>点击线程块或输入：</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>+, or Ctrl and the wheel</source>
        <translation>+，或 Ctrl 加滚轮</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应</translation>
    </message>
    <message>
        <source>Show the whole block (0)</source>
        <translation>显示整个线程块（0）</translation>
    </message>
    <message>
        <source>Block %1 of the toy machine</source>
        <translation>玩具机的线程块 %1</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>线程块 %1</translation>
    </message>
    <message>
        <source>Toy warps of %1</source>
        <translation>玩具线程束（%1 通道）</translation>
    </message>
    <message>
        <source>only some arrows are drawn; zoom in for more</source>
        <translation>只画出部分箭头；放大可看到更多</translation>
    </message>
    <message>
        <source>point at a thread or a cell</source>
        <translation>指向一个线程或单元</translation>
    </message>
    <message>
        <source>This block read and wrote nothing, or the run ended before it.</source>
        <translation>此线程块没有任何读写，或运行在轮到它之前已结束。</translation>
    </message>
    <message>
        <source>steps folded away: %1</source>
        <translation>已折叠 %1 步</translation>
    </message>
    <message>
        <source>Variant…</source>
        <translation>变体…</translation>
    </message>
    <message>
        <source>the next variant; with Shift, the one before</source>
        <translation>下一个变体；加 Shift 为上一个</translation>
    </message>
    <message>
        <source>Block ÷ 2</source>
        <translation>线程块 ÷ 2</translation>
    </message>
    <message>
        <source>Block × 2</source>
        <translation>线程块 × 2</translation>
    </message>
    <message>
        <source>twice the threads in a block; with Shift, half</source>
        <translation>每块线程数加倍；加 Shift 则减半</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>show or hide the source</source>
        <translation>显示或隐藏源代码</translation>
    </message>
    <message>
        <source>Next detail</source>
        <translation>下一项细节</translation>
    </message>
    <message>
        <source>warps, banks, cycles, the grid, or the block alone</source>
        <translation>线程束、存储体、周期、网格，或只看线程块</translation>
    </message>
    <message>
        <source>Whole tree</source>
        <translation>整棵树</translation>
    </message>
</context>
<context>
    <name>ww::ui::ReportPanel</name>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>The chosen element</source>
        <translation>选中的元素</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>What the program reads from its standard input.</source>
        <translation>程序从标准输入读到的内容。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>The program has printed nothing.</source>
        <translation>程序没有任何输出。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ScheduleView</name>
    <message>
        <source>Blocks against time</source>
        <translation>线程块随时间的分布</translation>
    </message>
    <message>
        <source>A bar for each block, in a row for each place on an SM.</source>
        <translation>每个线程块一个横条，SM 的每个驻留位一行。</translation>
    </message>
    <message>
        <source>place %1</source>
        <translation>驻留位 %1</translation>
    </message>
    <message>
        <source>SM %1</source>
        <translation>SM %1</translation>
    </message>
    <message>
        <source>block times</source>
        <translation>块时长</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>wave %1: %2 blocks</source>
        <translation>第 %1 波：%2 块</translation>
    </message>
    <message>
        <source>Block %1 on SM %2, from block time %3 to %4 (modelled)</source>
        <translation>线程块 %1 在 SM %2 上，从 %3 到 %4 个块时长（模型推算）</translation>
    </message>
    <message>
        <source>Block %1 on SM %2, from %3 to %4 (%5)</source>
        <translation>线程块 %1 在 SM %2 上，从 %3 到 %4（%5）</translation>
    </message>
    <message>
        <source>The tail: no block is left for this place.</source>
        <translation>尾部：已没有线程块可放入此驻留位。</translation>
    </message>
    <message>
        <source>block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>SM</source>
        <translation>SM</translation>
    </message>
    <message>
        <source>start (block times)</source>
        <translation>开始（块时长）</translation>
    </message>
    <message>
        <source>start (µs)</source>
        <translation>开始（µs）</translation>
    </message>
    <message>
        <source>end (block times)</source>
        <translation>结束（块时长）</translation>
    </message>
    <message>
        <source>end (µs)</source>
        <translation>结束（µs）</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>模型推算</translation>
    </message>
    <message>
        <source>block time</source>
        <translation>块时长</translation>
    </message>
</context>
<context>
    <name>ww::ui::SectorsScene</name>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>ask</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>fetch</source>
        <translation>取回</translation>
    </message>
    <message>
        <source>use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>sectors: %1; %2 of %3 bytes used</source>
        <translation>%1 个扇区；%3 字节中用到 %2 字节</translation>
    </message>
    <message>
        <source>Global memory is read in aligned sectors of 32 bytes. A sector comes whole if any lane wants a word of it. This load touches %1 of them.</source>
        <translation>全局内存按对齐的 32 字节扇区读取。只要有通道需要其中一个字，整个扇区都会取回。这次加载涉及 %1 个扇区。</translation>
    </message>
    <message>
        <source>One word serves all 32 lanes, so one sector is enough.</source>
        <translation>一个字就满足了全部 32 个通道，所以一个扇区就够。</translation>
    </message>
    <message>
        <source>All %1 bytes that were fetched are used: the load is fully coalesced. No load of 32 different words can take fewer sectors.</source>
        <translation>取回的 %1 字节全部用上：这是完全的合并访问。加载 32 个不同的字，不可能用更少的扇区。</translation>
    </message>
    <message>
        <source>The warp uses %1 of the %2 bytes that it fetched: %3. The rest is wasted, unless another load finds it in a cache.</source>
        <translation>线程束取回 %2 字节，只用了 %1 字节，即 %3。其余都浪费了，除非别的加载在缓存中命中它们。</translation>
    </message>
</context>
<context>
    <name>ww::ui::SettingsRow</name>
    <message>
        <source>%1 to %2. Type it, or use Up, Down or the wheel.</source>
        <translation>%1 到 %2。可直接输入，或用 Up、Down 和滚轮调整。</translation>
    </message>
</context>
<context>
    <name>ww::ui::ShapeTable</name>
    <message>
        <source>Wrong. %1</source>
        <translation>错误。%1</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>被拒绝。%1</translation>
    </message>
    <message>
        <source>The same output</source>
        <translation>输出相同</translation>
    </message>
    <message>
        <source>The CPU&apos;s result</source>
        <translation>与 CPU 的结果相同</translation>
    </message>
    <message>
        <source>%1, and the fastest</source>
        <translation>%1，而且最快</translation>
    </message>
    <message>
        <source>block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>lane utilisation</source>
        <translation>通道利用率</translation>
    </message>
    <message>
        <source>microseconds</source>
        <translation>微秒</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>ww::ui::SideView</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open this run in the Reduction page, with its findings</source>
        <translation>在“归约”页打开此次运行及其检查结果</translation>
    </message>
    <message>
        <source>%1: %2, toy machine</source>
        <translation>%1：%2，玩具机</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>the first %1 of %2 numbers</source>
        <translation>%2 个数中的前 %1 个</translation>
    </message>
    <message>
        <source>block %1 of launch %2, %3</source>
        <translation>第 %2 次启动的线程块 %1，%3</translation>
    </message>
    <message>
        <source>✗ %1 is wrong</source>
        <translation>✗ %1 不正确</translation>
    </message>
    <message>
        <source>✗ No result</source>
        <translation>✗ 没有结果</translation>
    </message>
    <message>
        <source>⚠ It has faults</source>
        <translation>⚠ 存在问题</translation>
    </message>
    <message>
        <source>The block goes on, but the picture ends here.</source>
        <translation>线程块还在继续执行，但图到此为止。</translation>
    </message>
    <message>
        <source>This block is done already.</source>
        <translation>此线程块已经结束。</translation>
    </message>
    <message>
        <source>⚠ %1 has overflowed</source>
        <translation>⚠ %1 已溢出</translation>
    </message>
</context>
<context>
    <name>ww::ui::SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>PTX</source>
        <translation>PTX</translation>
    </message>
    <message>
        <source>CUDA source</source>
        <translation>CUDA 源码</translation>
    </message>
    <message>
        <source>Parameters…</source>
        <translation>参数…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Show the instructions that the compiler made of it</source>
        <translation>显示编译器生成的指令</translation>
    </message>
    <message>
        <source>Open a .cu file…</source>
        <translation>打开 .cu 文件…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save as a complete program…</source>
        <translation>保存为完整程序…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Back to the built-in kernels</source>
        <translation>回到内置核函数</translation>
    </message>
    <message>
        <source>%1 of %2 threads run this line</source>
        <translation>%2 个线程中有 %1 个执行此行</translation>
    </message>
    <message>
        <source>Unsaved: %1</source>
        <translation>未保存：%1</translation>
    </message>
    <message>
        <source>%1 (edited)</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>.cu file</source>
        <translation>.cu 文件</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Put plain characters in their place</source>
        <translation>换成普通字符</translation>
    </message>
    <message>
        <source>Stray characters: %1</source>
        <translation>异常字符：%1 个</translation>
    </message>
    <message>
        <source>New kernel</source>
        <translation>新建核函数</translation>
    </message>
</context>
<context>
    <name>ww::ui::SpacesMap</name>
    <message>
        <source>Two blocks on two SMs, above the L2 cache and device memory.</source>
        <translation>两个 SM 上的两个线程块，下方是 L2 缓存和设备内存。</translation>
    </message>
    <message>
        <source>regs</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>The registers of thread %1. They last as long as the thread.</source>
        <translation>线程 %1 的寄存器。生命周期与线程相同。</translation>
    </message>
    <message>
        <source>local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>The local memory of thread %1. It lasts as long as the thread.</source>
        <translation>线程 %1 的局部内存。生命周期与线程相同。</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>The shared memory of block %1. It lasts as long as the block.</source>
        <translation>线程块 %1 的共享内存。生命周期与线程块相同。</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Constant memory: 64 KiB that the host writes and kernels only read.</source>
        <translation>常量内存：64 KiB，由主机写入，核函数只能读取。</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>Global memory: what cudaMalloc gives. It lasts until it is freed.</source>
        <translation>全局内存：由 cudaMalloc 分配，释放之前一直存在。</translation>
    </message>
    <message>
        <source>const. cache</source>
        <translation>常量缓存</translation>
    </message>
    <message>
        <source>Each SM has a cache for constant memory, apart from its L1 cache.</source>
        <translation>除 L1 缓存外，每个 SM 还有一个常量内存的缓存。</translation>
    </message>
    <message>
        <source>L1 cache</source>
        <translation>L1 缓存</translation>
    </message>
    <message>
        <source>Each SM&apos;s L1 cache keeps recently used local and global memory.</source>
        <translation>每个 SM 的 L1 缓存保存最近用过的局部内存和全局内存。</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 缓存</translation>
    </message>
    <message>
        <source>All the SMs reach device memory through the L2 cache.</source>
        <translation>所有 SM 都经由 L2 缓存访问设备内存。</translation>
    </message>
    <message>
        <source>An SM, with block %1</source>
        <translation>一个 SM，运行线程块 %1</translation>
    </message>
    <message>
        <source>Device memory (DRAM), off the chip</source>
        <translation>设备内存（DRAM），位于片外</translation>
    </message>
    <message>
        <source>Thread %1 can see this variable. Click to follow its reads.</source>
        <translation>线程 %1 能看到此变量。点击跟踪它的读取。</translation>
    </message>
    <message>
        <source>Thread %1 cannot see this variable. Click to follow its reads.</source>
        <translation>线程 %1 看不到此变量。点击跟踪它的读取。</translation>
    </message>
    <message>
        <source>The memory spaces of a GPU</source>
        <translation>显卡的内存空间</translation>
    </message>
</context>
<context>
    <name>ww::ui::SpacesScene</name>
    <message>
        <source>Memory spaces</source>
        <translation>内存空间</translation>
    </message>
    <message>
        <source>The latency of each memory space</source>
        <translation>各内存空间的延迟</translation>
    </message>
    <message>
        <source>Cycles a read</source>
        <translation>每次读取的周期数</translation>
    </message>
    <message>
        <source>A read finds its value</source>
        <translation>读取的值</translation>
    </message>
    <message>
        <source>in no cache</source>
        <translation>不在缓存中</translation>
    </message>
    <message>
        <source>in the L2 cache</source>
        <translation>在 L2 缓存中</translation>
    </message>
    <message>
        <source>in the SM&apos;s own cache</source>
        <translation>在 SM 自己的缓存中</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Who sees it</source>
        <translation>谁能看到它</translation>
    </message>
    <message>
        <source>filled threads see the filled memory</source>
        <translation>着色的线程能看到着色的内存</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>local</source>
        <translation>局部</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>global</source>
        <translation>全局</translation>
    </message>
    <message>
        <source>%1, on the SM</source>
        <translation>%1（SM 上）</translation>
    </message>
    <message>
        <source>%1, in L2</source>
        <translation>%1（L2 中）</translation>
    </message>
    <message>
        <source>%1, uncached</source>
        <translation>%1（未缓存）</translation>
    </message>
    <message>
        <source>A thread&apos;s plain variables live in registers, which are its own. Nothing is loaded: a multiply-add&apos;s result is ready for the next after %1 cycles.</source>
        <translation>线程的普通变量放在它私有的寄存器中。无需加载：一次乘加的结果在 %1 个周期后即可供下一次使用。</translation>
    </message>
    <message>
        <source>Local memory is a thread&apos;s own, for spills and arrays indexed at run time. It lies off the chip, but a read that L1 serves takes %1 cycles.</source>
        <translation>局部内存是线程私有的，存放溢出的寄存器和运行时索引的数组。它位于片外，但命中 L1 的读取只需 %1 个周期。</translation>
    </message>
    <message>
        <source>Local memory is a thread&apos;s own, for spills and arrays indexed at run time. It lies off the chip; a read that L2 serves takes %1 cycles.</source>
        <translation>局部内存是线程私有的，存放溢出的寄存器和运行时索引的数组。它位于片外；命中 L2 的读取需 %1 个周期。</translation>
    </message>
    <message>
        <source>Local memory is a thread&apos;s own, for spills and arrays indexed at run time. Local does not mean near: uncached, a read takes %1 cycles.</source>
        <translation>局部内存是线程私有的，存放溢出的寄存器和运行时索引的数组。局部不等于近：未缓存时，一次读取需 %1 个周期。</translation>
    </message>
    <message>
        <source>Shared memory lies on the SM, so it never misses: %1 cycles. The threads of one block see it; since Hopper, so can the other blocks of a cluster.</source>
        <translation>共享内存就在 SM 上，不存在未命中：%1 个周期。同一线程块的线程都能看到它；自 Hopper 起，同一集群的其他线程块也能。</translation>
    </message>
    <message>
        <source>The host writes constant memory, and every thread can read it. Its own cache answers in %1 cycles, and serves a warp one address at a time.</source>
        <translation>常量内存由主机写入，所有线程都能读取。它的专用缓存在 %1 个周期内响应，每次为线程束提供一个地址的值。</translation>
    </message>
    <message>
        <source>The host writes constant memory, and every thread can read it. A read that misses the constant cache and finds L2 takes %1 cycles.</source>
        <translation>常量内存由主机写入，所有线程都能读取。未命中常量缓存而命中 L2 的读取需 %1 个周期。</translation>
    </message>
    <message>
        <source>The host writes constant memory, and every thread can read it. Only its cache makes it fast: uncached, a read takes %1 cycles.</source>
        <translation>常量内存由主机写入，所有线程都能读取。它快全靠缓存：未缓存时，一次读取需 %1 个周期。</translation>
    </message>
    <message>
        <source>Every thread can read and write global memory, and the host can copy it. From L1 a read takes %1 cycles, %2 times as long as from shared memory.</source>
        <translation>所有线程都能读写全局内存，主机也能复制它。从 L1 读取需 %1 个周期，是共享内存的 %2 倍。</translation>
    </message>
    <message>
        <source>Every thread can read and write global memory, and the host can copy it. From L2 a read takes %1 cycles, %2 times as long as from shared memory.</source>
        <translation>所有线程都能读写全局内存，主机也能复制它。从 L2 读取需 %1 个周期，是共享内存的 %2 倍。</translation>
    </message>
    <message>
        <source>Every thread can read and write global memory, and the host can copy it. Uncached, a read takes %1 cycles, %2 times as long as from shared memory.</source>
        <translation>所有线程都能读写全局内存，主机也能复制它。未缓存时，读取需 %1 个周期，是共享内存的 %2 倍。</translation>
    </message>
    <message>
        <source>Local memory is private but off the chip: a miss goes as far as a global one. In this test L1 always kept it: %1 cycles.</source>
        <translation>局部内存是私有的，但位于片外：未命中时与全局内存一样远。本测试中它始终留在 L1：%1 个周期。</translation>
    </message>
</context>
<context>
    <name>ww::ui::SpanChart</name>
    <message>
        <source>%1 cycles</source>
        <translation>%1 个周期</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1
%2, %3</source>
        <translation>%1
%2，%3</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>span</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>start (cycles)</source>
        <translation>开始（周期）</translation>
    </message>
    <message>
        <source>start (µs)</source>
        <translation>开始（µs）</translation>
    </message>
    <message>
        <source>end (cycles)</source>
        <translation>结束（周期）</translation>
    </message>
    <message>
        <source>end (µs)</source>
        <translation>结束（µs）</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>ww::ui::StaleScene</name>
    <message>
        <source>Stale read</source>
        <translation>读到旧值</translation>
    </message>
    <message>
        <source>What the host does, and what it sees</source>
        <translation>主机做了什么，看到了什么</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>One run, on the host&apos;s clock</source>
        <translation>一次运行，按主机时钟计</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>入队</translation>
    </message>
    <message>
        <source>read at once</source>
        <translation>立即读取</translation>
    </message>
    <message>
        <source>watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>queues the kernel and the copy</source>
        <translation>把核函数和复制入队</translation>
    </message>
    <message>
        <source>reads h without waiting</source>
        <translation>不等待就读取 h</translation>
    </message>
    <message>
        <source>reads h again and again</source>
        <translation>反复读取 h</translation>
    </message>
    <message>
        <source>waits, then reads h</source>
        <translation>先等待，再读取 h</translation>
    </message>
    <message>
        <source>one element in %1</source>
        <translation>每 %1 个元素显示一个</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>works through its queue</source>
        <translation>依次处理队列</translation>
    </message>
    <message>
        <source>as the kernel leaves it</source>
        <translation>核函数写入后的状态</translation>
    </message>
    <message>
        <source>%1 of %2 have arrived</source>
        <translation>%2 个中已到达 %1 个</translation>
    </message>
    <message>
        <source>It sees</source>
        <translation>它看到</translation>
    </message>
    <message>
        <source>stale values</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>Some of h still holds what it held before</source>
        <translation>h 的一部分仍是原来的内容</translation>
    </message>
    <message>
        <source>the result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All of h is up to date</source>
        <translation>h 已全部更新</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>in the calls</source>
        <translation>调用中</translation>
    </message>
    <message>
        <source>The launch and cudaMemcpyAsync</source>
        <translation>启动和 cudaMemcpyAsync</translation>
    </message>
    <message>
        <source>reads h</source>
        <translation>读取 h</translation>
    </message>
    <message>
        <source>The host reads h until the stream is done</source>
        <translation>主机反复读取 h，直到流完成</translation>
    </message>
    <message>
        <source>The host queues a kernel that writes %1 everywhere, and an asynchronous copy of the result into h. Both calls have returned after %2.</source>
        <translation>主机把两项工作入队：一个处处写入 %1 的核函数，以及把结果异步复制到 h。%2 后两个调用都已返回。</translation>
    </message>
    <message>
        <source>The host reads h at once, and finds the old %1 in %2 of %3 places. Nothing reports an error. It read a stale value in %4 of %5 runs.</source>
        <translation>主机立即读取 h，%3 处中有 %2 处仍是旧值 %1，而且没有任何报错。%5 次运行中有 %4 次读到了旧值。</translation>
    </message>
    <message>
        <source>The values are right, because a copy to pageable memory held the host until it was done (%1 of %2 runs were stale). Pin h, and the bug shows.</source>
        <translation>值是对的，因为复制到可分页内存会阻塞主机直到完成（%2 次运行中有 %1 次读到旧值）。把 h 改为锁页内存，错误就会暴露。</translation>
    </message>
    <message>
        <source>The values are right, but only because the copy won the race. The host read a stale value in %1 of %2 runs.</source>
        <translation>值是对的，但只因为复制赢得了竞争。%2 次运行中，主机有 %1 次读到了旧值。</translation>
    </message>
    <message>
        <source>After %1 all the values are there. That is how this run went, not a promise: only waiting makes it certain.</source>
        <translation>%1 后所有值都已到达。这只是本次运行的情况，并非保证：只有等待才能确保。</translation>
    </message>
    <message>
        <source>After %1, %2 of the %3 values are still stale. What the host gets depends on when it looks, and where.</source>
        <translation>%1 后，%3 个值中仍有 %2 个是旧值。主机读到什么，取决于何时读、读哪里。</translation>
    </message>
    <message>
        <source>cudaStreamSynchronize returns once the stream is done, here after %1. Only from then on is h safe to read.</source>
        <translation>cudaStreamSynchronize 在流完成后才返回，这里是 %1 后。从这时起，读取 h 才是安全的。</translation>
    </message>
</context>
<context>
    <name>ww::ui::StartPage</name>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Each sets up the live app, stop by stop. Page Down goes on.</source>
        <translation>每一课都逐站设置好本程序。按 Page Down 继续。</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>找错</translation>
    </message>
    <message>
        <source>Mend the kernel in the editor, and the checker marks it.</source>
        <translation>在编辑器中修好核函数，检查器会评分。</translation>
    </message>
    <message>
        <source>Warpwalk</source>
        <translation>Warpwalk</translation>
    </message>
    <message>
        <source>Run CUDA code, learn what is wrong with it, and step through it. No GPU is needed.</source>
        <translation>运行 CUDA 代码，了解错在哪里，并单步执行。不需要 GPU。</translation>
    </message>
    <message>
        <source>Example programs</source>
        <translation>示例程序</translation>
    </message>
    <message>
        <source>For teachers</source>
        <translation>教师指南</translation>
    </message>
    <message>
        <source>Recent work</source>
        <translation>最近的工作</translation>
    </message>
</context>
<context>
    <name>ww::ui::StepsChart</name>
    <message>
        <source>%1 with n = %2, grid %3, %4 %5</source>
        <translation>%1，n = %2，网格 %3，%4 %5</translation>
    </message>
    <message>
        <source>Cycles per step</source>
        <translation>每步周期数</translation>
    </message>
    <message>
        <source>Chart of both runs, step by step</source>
        <translation>两次运行的逐步对比图</translation>
    </message>
    <message>
        <source>%1: %2; %3 in all.</source>
        <translation>%1：%2；共 %3。</translation>
    </message>
    <message>
        <source>Cycles per step, block alone</source>
        <translation>每步周期数（线程块单独运行）</translation>
    </message>
    <message>
        <source>counted by the interpreter</source>
        <translation>由解释器统计</translation>
    </message>
    <message>
        <source>Instructions per step</source>
        <translation>每步指令数</translation>
    </message>
    <message>
        <source>Counted, not timed: neither side has cycles.</source>
        <translation>这是计数，不是计时：两侧都没有周期数据。</translation>
    </message>
    <message>
        <source>Counted, not timed: the right side has no cycles.</source>
        <translation>这是计数，不是计时：右侧没有周期数据。</translation>
    </message>
    <message>
        <source>Counted, not timed: the left side has no cycles.</source>
        <translation>这是计数，不是计时：左侧没有周期数据。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>side</source>
        <translation>侧</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>ww::ui::StreamEditor</name>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Calls, in the order in which the host makes them</source>
        <translation>调用，按主机发出的顺序排列</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Make the chosen call earlier</source>
        <translation>把所选调用提前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Make the chosen call later</source>
        <translation>把所选调用推后</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move the chosen call to the stream above</source>
        <translation>把所选调用移到上方的流</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move the chosen call to the stream below</source>
        <translation>把所选调用移到下方的流</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove the chosen call</source>
        <translation>删除所选调用</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小</translation>
    </message>
    <message>
        <source>Add a kernel of one block</source>
        <translation>添加只有一个线程块的核函数</translation>
    </message>
    <message>
        <source>Half</source>
        <translation>半卡</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>满卡</translation>
    </message>
    <message>
        <source>Copy in</source>
        <translation>传入</translation>
    </message>
    <message>
        <source>Copy out</source>
        <translation>传出</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Record the event in the stream</source>
        <translation>在流中记录该事件</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Make the stream wait for the event</source>
        <translation>让流等待该事件</translation>
    </message>
    <message>
        <source>Sync</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Make the host wait for the stream</source>
        <translation>让主机等待该流</translation>
    </message>
    <message>
        <source>Sync all</source>
        <translation>全部同步</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Give the host work of its own</source>
        <translation>让主机做自己的工作</translation>
    </message>
    <message>
        <source>Calls: %1 at most</source>
        <translation>调用：最多 %1 个</translation>
    </message>
    <message>
        <source>Add a kernel that fills half the GPU</source>
        <translation>添加占用半张显卡的核函数</translation>
    </message>
    <message>
        <source>Add a kernel that fills the GPU</source>
        <translation>添加占满显卡的核函数</translation>
    </message>
    <message>
        <source>Add a copy to the GPU</source>
        <translation>添加一次到显卡的复制</translation>
    </message>
    <message>
        <source>Add a copy from the GPU</source>
        <translation>添加一次从显卡传回的复制</translation>
    </message>
    <message>
        <source>Make the host wait for the GPU</source>
        <translation>让主机等待显卡</translation>
    </message>
</context>
<context>
    <name>ww::ui::StreamScene</name>
    <message>
        <source>One stream</source>
        <translation>单个流</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>The default stream</source>
        <translation>默认流</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Hardware queues</source>
        <translation>硬件队列</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Non-blocking</source>
        <translation>非阻塞</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>队列数</translation>
    </message>
    <message>
        <source>Hardware queues, 1 to %1: CUDA_DEVICE_MAX_CONNECTIONS.</source>
        <translation>硬件队列数，1 到 %1：CUDA_DEVICE_MAX_CONNECTIONS。</translation>
    </message>
    <message>
        <source>Make the streams with cudaStreamNonBlocking.</source>
        <translation>用 cudaStreamNonBlocking 创建流。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>模型推算</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>文本形式</translation>
    </message>
    <message>
        <source>Calls with commas between them, such as: in 1, full 1, record 1 A, wait 2 A, kernel 2, out 2, cpu, sync 2, syncall</source>
        <translation>用英文逗号分隔各调用，如：in 1, full 1, record 1 A, wait 2 A, kernel 2, out 2, cpu, sync 2, syncall</translation>
    </message>
    <message>
        <source>Timeline, %1</source>
        <translation>时间线（%1）</translation>
    </message>
    <message>
        <source>point at a call, or drag it to another stream</source>
        <translation>指向一个调用，或把它拖到另一个流</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>A GPU&apos;s</source>
        <translation>显卡数据</translation>
    </message>
    <message>
        <source>Automatic shows measured times where there is a GPU, else the model&apos;s.</source>
        <translation>“自动”在有显卡时显示实测时间，否则显示模型推算的时间。</translation>
    </message>
    <message>
        <source>no GPU has timed this program</source>
        <translation>此程序未在显卡上计时</translation>
    </message>
</context>
<context>
    <name>ww::ui::StreamTimeline</name>
    <message>
        <source>Timeline of the host, the streams and the engines</source>
        <translation>主机、流和引擎的时间线</translation>
    </message>
    <message>
        <source>Up and Down go through the calls.</source>
        <translation>按 Up 和 Down 浏览各调用。</translation>
    </message>
    <message>
        <source>kernel times</source>
        <translation>核时长</translation>
    </message>
    <message>
        <source>waiting, modelled</source>
        <translation>等待（模型推算）</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
</context>
<context>
    <name>ww::ui::SweepBar</name>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>线程块</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Open recording…</source>
        <translation>打开录制文件…</translation>
    </message>
    <message>
        <source>Measured on this %1</source>
        <translation>实测于本机 %1</translation>
    </message>
    <message>
        <source>Recorded on %1, %2</source>
        <translation>录制于 %1，%2</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>重新测量</translation>
    </message>
    <message>
        <source>Measure here</source>
        <translation>在本机测量</translation>
    </message>
    <message>
        <source>⚠ Not all of this was recorded: a panel marked “nearest” shows other settings.</source>
        <translation>⚠ 这些设置并未全部录制：标有“最接近”的面板显示的是其他设置。</translation>
    </message>
    <message>
        <source>Click a bar, a cell or a point to watch that launch.</source>
        <translation>点击横条、单元格或数据点，即可观看那次启动。</translation>
    </message>
    <message>
        <source>Stopped before the end.</source>
        <translation>已提前停止。</translation>
    </message>
    <message>
        <source>Open a recording</source>
        <translation>打开录制文件</translation>
    </message>
    <message>
        <source>Recordings (*.json);;All files (*)</source>
        <translation>录制文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Built-in kernels</source>
        <translation>内置核函数</translation>
    </message>
    <message>
        <source>Your kernel</source>
        <translation>你的核函数</translation>
    </message>
    <message>
        <source>Click a row to watch that launch.</source>
        <translation>点击一行即可观看该次启动。</translation>
    </message>
</context>
<context>
    <name>ww::ui::SyncScene</name>
    <message>
        <source>Barriers</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>masked off</source>
        <translation>被屏蔽</translation>
    </message>
    <message>
        <source>not its turn</source>
        <translation>未轮到</translation>
    </message>
    <message>
        <source>at the barrier</source>
        <translation>在屏障处</translation>
    </message>
    <message>
        <source>reads too early</source>
        <translation>读得太早</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Barrier</source>
        <translation>屏障</translation>
    </message>
    <message>
        <source>Each thread reads</source>
        <translation>每个线程读取</translation>
    </message>
    <message>
        <source>From the other warp (apart = 32)</source>
        <translation>另一个线程束（apart = 32）</translation>
    </message>
    <message>
        <source>From its own warp (apart = 16)</source>
        <translation>自己的线程束（apart = 16）</translation>
    </message>
</context>
<context>
    <name>ww::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>A stop for each step. Left and Right move along it.</source>
        <translation>每一步一个刻度。按 Left 和 Right 移动。</translation>
    </message>
</context>
<context>
    <name>ww::ui::TimingPanel</name>
    <message>
        <source>Cycles per step</source>
        <translation>每步周期数</translation>
    </message>
    <message>
        <source>Try n = %1</source>
        <translation>试试 n = %1</translation>
    </message>
    <message>
        <source>Mostly launch overhead.</source>
        <translation>主要是启动开销。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Instructions per step</source>
        <translation>每步指令数</translation>
    </message>
    <message>
        <source>block alone</source>
        <translation>单独运行</translation>
    </message>
    <message>
        <source>in the grid</source>
        <translation>在网格中</translation>
    </message>
    <message>
        <source>warp instructions</source>
        <translation>线程束指令</translation>
    </message>
    <message>
        <source>Counted by the interpreter, not timed.</source>
        <translation>由解释器统计，并非计时。</translation>
    </message>
    <message>
        <source>The toy machine has no timings.</source>
        <translation>玩具机没有计时。</translation>
    </message>
    <message>
        <source>Waiting for the times…</source>
        <translation>正在等待计时结果…</translation>
    </message>
    <message>
        <source>Nothing was measured or recorded for this run.</source>
        <translation>此次运行没有实测或录制的数据。</translation>
    </message>
    <message>
        <source>Measured on %1</source>
        <translation>实测于 %1</translation>
    </message>
    <message>
        <source>Recorded on %1</source>
        <translation>录制于 %1</translation>
    </message>
    <message>
        <source>Total measured on %1</source>
        <translation>总时间实测于 %1</translation>
    </message>
    <message>
        <source>Total recorded on %1</source>
        <translation>总时间录制于 %1</translation>
    </message>
    <message>
        <source>%1 with n = %2, block %3, grid %4, %5 %6</source>
        <translation>%1，n = %2，线程块 %3，网格 %4，%5 %6</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Total %1 (spread %2), %3.</source>
        <translation>总计 %1（波动 %2），%3。</translation>
    </message>
    <message>
        <source>CUB&#xa0;%1.</source>
        <translation>CUB&#xa0;%1。</translation>
    </message>
    <message>
        <source>Launches: %1.</source>
        <translation>各次启动：%1。</translation>
    </message>
    <message>
        <source>Chart of the steps</source>
        <translation>各步骤的图表</translation>
    </message>
    <message>
        <source>A bar for each step. The arrows point at one, and Enter goes to its step.</source>
        <translation>每一步一个柱。用方向键指向一个，按 Enter 跳到该步。</translation>
    </message>
    <message>
        <source>series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>ww::ui::TopicPage</name>
    <message>
        <source>Scenes</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Previous scene</source>
        <translation>上一个场景</translation>
    </message>
    <message>
        <source>Next scene</source>
        <translation>下一个场景</translation>
    </message>
    <message>
        <source>the next scene; with Shift, the one before</source>
        <translation>下一个场景；加 Shift 为上一个</translation>
    </message>
    <message>
        <source>show or hide the source</source>
        <translation>显示或隐藏源代码</translation>
    </message>
</context>
<context>
    <name>ww::ui::Transport</name>
    <message>
        <source>Warp by warp</source>
        <translation>逐个线程束</translation>
    </message>
    <message>
        <source>First step (Home)</source>
        <translation>第一步（Home）</translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation>后退一步（Left）</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（Space）</translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation>前进一步（Right）</translation>
    </message>
    <message>
        <source>Last step (End)</source>
        <translation>最后一步（End）</translation>
    </message>
    <message>
        <source>One warp at a time, to see them wait at barriers (W)</source>
        <translation>一次一个线程束，看它们如何在屏障处等待（W）</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slower ([) or faster (])</source>
        <translation>减慢（[）或加快（]）</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>ww::ui::TripScene</name>
    <message>
        <source>Worth the trip?</source>
        <translation>值得传输吗？</translation>
    </message>
    <message>
        <source>The CPU against the GPU at one size</source>
        <translation>同一规模下 CPU 与 GPU 的对比</translation>
    </message>
    <message>
        <source>The data starts</source>
        <translation>数据起初</translation>
    </message>
    <message>
        <source>in pageable memory</source>
        <translation>在可分页内存中</translation>
    </message>
    <message>
        <source>in pinned memory</source>
        <translation>在锁页内存中</translation>
    </message>
    <message>
        <source>A sum, until the host has the result</source>
        <translation>求和，直到主机得到结果</translation>
    </message>
    <message>
        <source>GPU, from pageable</source>
        <translation>GPU，可分页</translation>
    </message>
    <message>
        <source>GPU, from pinned</source>
        <translation>GPU，锁页</translation>
    </message>
    <message>
        <source>GPU, no copy in</source>
        <translation>GPU，无需传入</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>time (µs)</source>
        <translation>时间（µs）</translation>
    </message>
    <message>
        <source>CPU, one core</source>
        <translation>CPU，单核</translation>
    </message>
    <message>
        <source>The race at %1 elements</source>
        <translation>%1 个元素时的较量</translation>
    </message>
    <message>
        <source>The trip beats one CPU core from %1 elements on, and %2 times over at %3. The copy sets that limit, not the kernel; more cores would narrow the gap.</source>
        <translation>算上传输，从 %1 个元素起 GPU 胜过单个 CPU 核心，%3 个时速度是其 %2 倍。瓶颈是复制而非核函数；多用几个核心会缩小差距。</translation>
    </message>
    <message>
        <source>At %1 elements the GPU wins: %2 from start to result, against %3 on one CPU core. It is %4 times as fast.</source>
        <translation>%1 个元素时 GPU 获胜：从开始到得出结果用时 %2，单个 CPU 核心要 %3。速度是其 %4 倍。</translation>
    </message>
    <message>
        <source>At %1 elements one CPU core wins: %2 against %3. The GPU&apos;s trip is mostly the copy in; without it, it would take %4.</source>
        <translation>%1 个元素时单个 CPU 核心获胜：%2 对 %3。GPU 的时间主要花在传入上；不算传入只需 %4。</translation>
    </message>
    <message>
        <source>At %1 elements one CPU core wins: %2 against %3. Launching a kernel and fetching its result cost time however little there is to add.</source>
        <translation>%1 个元素时单个 CPU 核心获胜：%2 对 %3。要加的数再少，启动核函数和取回结果也得花时间。</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Up to %1 elements the trip is not worth it: one CPU core adds the numbers faster than they can be sent. It needs a faster copy, or more work to do.</source>
        <translation>直到 %1 个元素，传输都不值得：单个 CPU 核心求和比传送这些数还快。复制更快，或每个元素的计算更多，才可能划算。</translation>
    </message>
    <message>
        <source>on the GPU already</source>
        <translation>已在显卡上</translation>
    </message>
    <message>
        <source>Up to %1 elements the GPU never stays ahead of one CPU core, even with the data on the GPU already.</source>
        <translation>直到 %1 个元素，即使数据已在显卡上，GPU 也无法稳定领先单个 CPU 核心。</translation>
    </message>
    <message>
        <source>With the data on the GPU already, the GPU beats one CPU core from %1 elements on, and %2 times over at %3. So keep data there between kernels.</source>
        <translation>数据已在显卡上时，从 %1 个元素起 GPU 胜过单个 CPU 核心，%3 个时速度是其 %2 倍。所以在核函数之间要把数据留在显卡上。</translation>
    </message>
</context>
<context>
    <name>ww::ui::VariablesView</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Each variable, for the chosen thread and for every lane of its warp.</source>
        <translation>每个变量在所选线程及其线程束各通道中的值。</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>lane %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>%1 is not set</source>
        <translation>%1 尚未赋值</translation>
    </message>
    <message>
        <source>the same in every lane</source>
        <translation>各通道相同</translation>
    </message>
    <message>
        <source>this thread</source>
        <translation>本线程</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Click to follow this lane&apos;s thread.</source>
        <translation>点击跟随这个通道的线程。</translation>
    </message>
</context>
<context>
    <name>ww::ui::WarpView</name>
    <message>
        <source>line %1: %2 of %3 issued lanes work (%4)</source>
        <translation>第 %1 行：发射的 %3 个通道中 %2 个工作（%4）</translation>
    </message>
    <message>
        <source>at barrier</source>
        <translation>在屏障处</translation>
    </message>
    <message>
        <source>not yet</source>
        <translation>尚未执行</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>分化</translation>
    </message>
    <message>
        <source>all work</source>
        <translation>全部工作</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>skips it</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>warp %1</source>
        <translation>线程束 %1</translation>
    </message>
    <message>
        <source>Warps</source>
        <translation>线程束</translation>
    </message>
    <message>
        <source>What each lane of each warp does in this step. Down starts pointing at them.</source>
        <translation>本步中每个线程束的每个通道在做什么。按 Down 开始指向它们。</translation>
    </message>
</context>
<context>
    <name>ww::ui::WavesScene</name>
    <message>
        <source>Blocks in waves</source>
        <translation>线程块分波执行</translation>
    </message>
    <message>
        <source>Grid to device</source>
        <translation>从网格到设备</translation>
    </message>
    <message>
        <source>Blocks an SM</source>
        <translation>每 SM 块数</translation>
    </message>
    <message>
        <source>Toy, %1 SMs</source>
        <translation>玩具，%1 个 SM</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>线程块数</translation>
    </message>
    <message>
        <source>A number, or auto for two waves and a quarter.</source>
        <translation>输入数字，或用 auto 表示二又四分之一波。</translation>
    </message>
    <message>
        <source>Threads a block</source>
        <translation>每块线程数</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Shared KiB</source>
        <translation>共享 KiB</translation>
    </message>
    <message>
        <source>Uneven work</source>
        <translation>工作量不均</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队</translation>
    </message>
    <message>
        <source>resident</source>
        <translation>驻留</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>modelled; a row for each place that a block can take</source>
        <translation>模型推算；每个驻留位一行</translation>
    </message>
    <message>
        <source>tail: empty places</source>
        <translation>尾部：空着的驻留位</translation>
    </message>
    <message>
        <source>toy GPU</source>
        <translation>玩具 GPU</translation>
    </message>
    <message>
        <source>modelled; a block&apos;s warps lie under it</source>
        <translation>模型推算；线程块下方是它的线程束</translation>
    </message>
    <message>
        <source>%1 of %2 warps: occupancy %3</source>
        <translation>%1 / %2 个线程束：占用率 %3</translation>
    </message>
    <message>
        <source>launch</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>The launch queues the grid&apos;s blocks, %1 in all. An SM has the %2 for %3 of them at a time, so the %4 SMs have %5 places.</source>
        <translation>启动后，网格的 %1 个线程块进入队列。一个 SM 的%2同时可容纳 %3 个，所以 %4 个 SM 共有 %5 个驻留位。</translation>
    </message>
    <message>
        <source>The grid ends at block time %1, and its places were in use for %2 of that. The fewer the waves, the more the tail costs.</source>
        <translation>网格在 %1 个块时长后结束，驻留位的利用率为 %2。波数越少，尾部的代价越大。</translation>
    </message>
    <message>
        <source>The grid ends at block time %1, and its places were in use for %2 of that: there is no tail. Try one block more.</source>
        <translation>网格在 %1 个块时长后结束，驻留位的利用率为 %2：没有尾部。试试再加一个线程块。</translation>
    </message>
    <message>
        <source>Blocks take %1 of the %2 places, leaving %3 in the queue. A block stays on one SM until it ends, and its warps are shared out among the SM&apos;s 4 schedulers.</source>
        <translation>线程块占用了 %2 个驻留位中的 %1 个，还有 %3 个在排队。线程块直到结束都留在同一个 SM 上，其线程束分给该 SM 的 4 个调度器。</translation>
    </message>
    <message>
        <source>The tail: the queue is empty, and only %1 of the %2 places can be kept busy. The launch is not over until its last block is.</source>
        <translation>尾部：队列已空，%2 个驻留位中只有 %1 个还有工作。最后一个线程块结束，这次启动才算结束。</translation>
    </message>
    <message>
        <source>A whole wave retires, and the next %1 blocks take its places. That leaves %2 in the queue.</source>
        <translation>一整波结束，接下来的 %1 个线程块接替它们的驻留位。还有 %2 个在排队。</translation>
    </message>
    <message>
        <source>Blocks that end free %1 of the %2 places, and each is refilled at once: nothing waits for a whole wave. That leaves %3 in the queue.</source>
        <translation>结束的线程块腾出 %2 个驻留位中的 %1 个，每个都立即补上：不必等一整波结束。还有 %3 个在排队。</translation>
    </message>
</context>
</TS>
