<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AgentRow</name>
    <message>
        <source>Archived</source>
        <translatorcomment>This catalogue is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Mail held</source>
        <translation>邮件待审批</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Has mail</source>
        <translation>有邮件</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
</context>
<context>
    <name>AttentionWording</name>
    <message>
        <source>%1 wants to run a command</source>
        <translation>%1 想运行一条命令</translation>
    </message>
    <message>
        <source>A chain of mail reached its limit</source>
        <translation>一条邮件链已达上限</translation>
    </message>
    <message>
        <source>%1 could not start</source>
        <translation>%1 无法开始</translation>
    </message>
    <message>
        <source>A turn of %1 failed</source>
        <translation>%1 的一个轮次失败了</translation>
    </message>
    <message>
        <source>%1 has a question</source>
        <translation>%1 有一个问题</translation>
    </message>
    <message>
        <source>%1 changed text that Agents trust</source>
        <translation>%1 修改了智能体信任的文本</translation>
    </message>
    <message>
        <source>A review of %1 proposes a lesson</source>
        <translation>%1 的复盘提出了一条经验</translation>
    </message>
    <message>
        <source>A hand-off got no reply</source>
        <translation>一项交办未得到回复</translation>
    </message>
    <message>
        <source>Dangerous command</source>
        <translation>危险命令</translation>
    </message>
    <message>
        <source>Chain of mail</source>
        <translation>邮件链</translation>
    </message>
    <message>
        <source>Parked input</source>
        <translation>搁置的输入</translation>
    </message>
    <message>
        <source>Background turn</source>
        <translation>后台轮次</translation>
    </message>
    <message>
        <source>Hand-off</source>
        <translation>交办</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Trusted text</source>
        <translation>受信任的文本</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>%1 held for approval</source>
        <translation>%1待审批</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Reply</source>
        <comment>a noun</comment>
        <translation>回复</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a noun</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>Delivery failed</source>
        <translation>投递失败</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation>附件：%1</translation>
    </message>
</context>
<context>
    <name>BlockView</name>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>Thought for %1</source>
        <translation>思考了 %1</translation>
    </message>
    <message>
        <source>Thought</source>
        <translation>已思考</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>正在思考</translation>
    </message>
    <message>
        <source>The model did not answer</source>
        <translation>模型没有回答</translation>
    </message>
    <message>
        <source>The reply was cut short</source>
        <translation>回复被截断</translation>
    </message>
    <message>
        <source>The turn failed</source>
        <translation>轮次失败</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>The turn was interrupted</source>
        <translation>轮次被中断</translation>
    </message>
    <message>
        <source>Compacting…</source>
        <translation>正在压缩…</translation>
    </message>
    <message>
        <source>Compacted</source>
        <translation>已压缩</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Preparing Undo…</source>
        <translation>正在为撤销做准备…</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>past tense</comment>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a tool&apos;s name</comment>
        <translation>读取</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>已写入</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>已运行</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Searched for</source>
        <translation>已搜索</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation>已查找</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>已列出</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列出</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>发邮件给</translation>
    </message>
    <message>
        <source>Checked its inbox</source>
        <translation>已查看收件箱</translation>
    </message>
    <message>
        <source>Check its inbox</source>
        <translation>查看收件箱</translation>
    </message>
    <message>
        <source>Waited for a reply</source>
        <translation>已等待回复</translation>
    </message>
    <message>
        <source>Wait for a reply</source>
        <translation>等待回复</translation>
    </message>
    <message>
        <source>Checked an approval</source>
        <translation>已查询审批</translation>
    </message>
    <message>
        <source>Check an approval</source>
        <translation>查询审批</translation>
    </message>
    <message>
        <source>Read USER.md</source>
        <comment>past tense</comment>
        <translation>已读取 USER.md</translation>
    </message>
    <message>
        <source>Read USER.md</source>
        <translation>读取 USER.md</translation>
    </message>
    <message>
        <source>Updated USER.md</source>
        <translation>已更新 USER.md</translation>
    </message>
    <message>
        <source>Update USER.md</source>
        <translation>更新 USER.md</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>已记住</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
    <message>
        <source>Recalled</source>
        <translation>已回忆</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>回忆</translation>
    </message>
    <message>
        <source>Searched memory for</source>
        <translation>已在记忆中搜索</translation>
    </message>
    <message>
        <source>Search memory for</source>
        <translation>在记忆中搜索</translation>
    </message>
    <message>
        <source>Listed the Team&apos;s notes</source>
        <translation>已列出团队笔记</translation>
    </message>
    <message>
        <source>List the Team&apos;s notes</source>
        <translation>列出团队笔记</translation>
    </message>
    <message>
        <source>Read its own</source>
        <comment>past tense</comment>
        <translation>已读取私有文件</translation>
    </message>
    <message>
        <source>Read its own</source>
        <translation>读取私有文件</translation>
    </message>
    <message>
        <source>Wrote its own</source>
        <translation>已写入私有文件</translation>
    </message>
    <message>
        <source>Write its own</source>
        <translation>写入私有文件</translation>
    </message>
    <message>
        <source>Listed its own files</source>
        <translation>已列出私有文件</translation>
    </message>
    <message>
        <source>List its own files</source>
        <translation>列出私有文件</translation>
    </message>
    <message>
        <source>Handed over</source>
        <translation>已交付</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>交付</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>已获取</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Searched the web for</source>
        <translation>已在网上搜索</translation>
    </message>
    <message>
        <source>Search the web for</source>
        <translation>在网上搜索</translation>
    </message>
    <message>
        <source>Opened</source>
        <translation>已打开</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Read the page</source>
        <comment>past tense</comment>
        <translation>已读取页面</translation>
    </message>
    <message>
        <source>Read the page</source>
        <translation>读取页面</translation>
    </message>
    <message>
        <source>Clicked</source>
        <translation>已点击</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>点击</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>已输入</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Filled in a form</source>
        <translation>已填写表单</translation>
    </message>
    <message>
        <source>Fill in a form</source>
        <translation>填写表单</translation>
    </message>
    <message>
        <source>Chose in</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>Choose in</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Pointed at</source>
        <translation>已悬停于</translation>
    </message>
    <message>
        <source>Point at</source>
        <translation>悬停于</translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation>已按下</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Went back</source>
        <translation>已后退</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
    <message>
        <source>Took a screenshot</source>
        <translation>已截图</translation>
    </message>
    <message>
        <source>Take a screenshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>Checked the console</source>
        <translation>已查看控制台</translation>
    </message>
    <message>
        <source>Check the console</source>
        <translation>查看控制台</translation>
    </message>
    <message>
        <source>Checked the requests</source>
        <translation>已查看请求</translation>
    </message>
    <message>
        <source>Check the requests</source>
        <translation>查看请求</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>已提问</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>退出码 %1</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n 处匹配</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs on this computer in %1</source>
        <translation>在本机的 %1 中运行</translation>
    </message>
    <message>
        <source>Runs in the %1 sandbox</source>
        <translation>在 %1 沙箱中运行</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>复制回复</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Image, not loaded: %1</source>
        <translation>图片（未加载）：%1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Show earlier messages</source>
        <translation>显示更早的消息</translation>
    </message>
    <message>
        <source>Jump to the latest</source>
        <translation>跳到最新</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Trying again in %1</source>
        <translation>%1 后重试</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>运行这条命令？</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>%1 后过期</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>运行一次</translation>
    </message>
    <message>
        <source>Allow for this turn</source>
        <translation>本轮次内允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Or put a whole team to work</source>
        <translation>或者让整个团队来做</translation>
    </message>
    <message>
        <source>Image %1</source>
        <translation>图片 %1</translation>
    </message>
    <message>
        <source>The image cannot be shown. %1</source>
        <translation>无法显示图片。%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Other: answer in your own words</source>
        <translation>其他：自行填写回答</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>The question is held for approval</source>
        <translation>问题正在等待审批</translation>
    </message>
    <message>
        <source>Your answer is held for approval</source>
        <translation>你的回答正在等待审批</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已回答</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Expired with no answer</source>
        <translation>已过期，未回答</translation>
    </message>
    <message>
        <source>Stopped with no answer</source>
        <translation>已停止，未回答</translation>
    </message>
    <message>
        <source>Interrupted with no answer</source>
        <translation>已中断，未回答</translation>
    </message>
    <message>
        <source>Denied, so the Agent got no answer</source>
        <translation>已拒绝，智能体未收到回答</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>View diff</source>
        <translation>查看差异</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Nothing that Undo covers changed</source>
        <translation>可撤销的范围内没有更改</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>更改了 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>%1 worked in the folder at the same time, so any of this may be theirs.</source>
        <translation>%1 同时也在此文件夹中工作，这些更改可能出自对方。</translation>
    </message>
    <message>
        <source>Changed, but ignored or very large, so Undo leaves them out: %1</source>
        <translation>以下文件有更改，但被忽略或过大，撤销不包含它们：%1</translation>
    </message>
</context>
<context>
    <name>Downloading</name>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>There is a file at %1 already. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
</context>
<context>
    <name>DraftFiles</name>
    <message>
        <source>%1 is a folder. Attach the files in it, or a zip of it.</source>
        <translation>%1 是文件夹。请添加其中的文件，或将其打包为 zip。</translation>
    </message>
    <message>
        <source>%1 is no file that can be read.</source>
        <translation>%1 不是可读取的文件。</translation>
    </message>
    <message>
        <source>%1 has %2, and the limit is 25 MiB. Put it in the Team&apos;s folder, and name it in the message.</source>
        <translation>%1 的大小为 %2，上限是 25 MiB。请把它放入团队文件夹，并在消息中写明文件名。</translation>
    </message>
    <message>
        <source>%1 does not fit: a message takes %2 files. Send it with the next one.</source>
        <translation>无法添加 %1：每条消息最多带 %2 个文件。请随下一条消息发送。</translation>
    </message>
    <message>
        <source>The image cannot be kept in %1: %2</source>
        <translation>无法将图片保存到 %1：%2</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>%1k</source>
        <comment>thousands</comment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>$%1</translation>
    </message>
    <message>
        <source>%1 must be a number of 0 or more, or empty.</source>
        <translation>%1必须是不小于 0 的数字，或留空。</translation>
    </message>
    <message>
        <source>%1 must be a whole number, such as 500000.</source>
        <translation>%1必须是整数，例如 500000。</translation>
    </message>
</context>
<context>
    <name>FileSaving</name>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>无法写入 %1：%2。请选择其他位置。</translation>
    </message>
</context>
<context>
    <name>HomeShelf</name>
    <message>
        <source>Home files</source>
        <translation>私有文件</translation>
    </message>
    <message>
        <source>Private to this Agent</source>
        <translation>仅属于此智能体</translation>
    </message>
    <message>
        <source>The files could not be read</source>
        <translation>无法读取文件</translation>
    </message>
    <message>
        <source>No home files</source>
        <translation>没有私有文件</translation>
    </message>
    <message>
        <source>This Agent keeps its own notes here.</source>
        <translation>此智能体在这里保存自己的笔记。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
</context>
<context>
    <name>ItemTitle</name>
    <message>
        <source>Approve a message to %1?</source>
        <translation>批准发给 %1 的消息？</translation>
    </message>
    <message>
        <source>Approve a reply from %1?</source>
        <translation>批准 %1 的回复？</translation>
    </message>
    <message>
        <source>Approve a trigger of %1?</source>
        <translation>批准 %1 的触发器？</translation>
    </message>
    <message>
        <source>Approve a file from %1?</source>
        <translation>批准来自 %1 的文件？</translation>
    </message>
    <message>
        <source>Approve a question from %1?</source>
        <translation>批准 %1 的问题？</translation>
    </message>
    <message>
        <source>Approve an answer to %1?</source>
        <translation>批准给 %1 的回答？</translation>
    </message>
    <message>
        <source>Approve mail from %1?</source>
        <translation>批准来自 %1 的邮件？</translation>
    </message>
</context>
<context>
    <name>MailView</name>
    <message>
        <source>Mail from %1</source>
        <translation>来自 %1 的邮件</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Open inbox</source>
        <translation>打开收件箱</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>已送达</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>kept at the chain&apos;s limit</source>
        <translation>邮件链达到上限，已暂存</translation>
    </message>
    <message>
        <source>held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>was held</source>
        <translation>曾被暂扣</translation>
    </message>
    <message>
        <source>Mailed</source>
        <translation>已发邮件给</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>发邮件给</translation>
    </message>
    <message>
        <source>Open approval</source>
        <translation>打开审批</translation>
    </message>
    <message>
        <source>The reply will need your approval</source>
        <translation>回复将需要你审批</translation>
    </message>
    <message>
        <source>The reply is held for approval</source>
        <translation>回复正在等待审批</translation>
    </message>
    <message>
        <source>The reply is withheld</source>
        <translation>回复已被屏蔽</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
</context>
<context>
    <name>MemoryShelf</name>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Search the notes</source>
        <translation>搜索笔记</translation>
    </message>
    <message>
        <source>The memory could not be read</source>
        <translation>无法读取记忆</translation>
    </message>
    <message>
        <source>Older notes, found by search</source>
        <translation>更早的笔记（可通过搜索找到）</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>还没有笔记</translation>
    </message>
    <message>
        <source>Agents keep decisions and findings here for later turns.</source>
        <translation>智能体在这里记下决定和发现，供以后的轮次使用。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写笔记</translation>
    </message>
    <message>
        <source>No note matches</source>
        <translation>没有匹配的笔记</translation>
    </message>
    <message>
        <source>Try fewer words, or other ones.</source>
        <translation>试试减少或更换关键词。</translation>
    </message>
</context>
<context>
    <name>PaletteCatalogue</name>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>approvals decisions</source>
        <translation>审批 决定 approvals decisions</translation>
    </message>
    <message>
        <source>chat</source>
        <translation>聊天 chat</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>New Agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>spawn</source>
        <translation>生成 spawn</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>profiles</source>
        <translation>配置 profiles</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>技能库</translation>
    </message>
    <message>
        <source>import</source>
        <translation>导入 import</translation>
    </message>
    <message>
        <source>Pause all Teams</source>
        <translation>暂停所有团队</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记 notes</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>delivered files downloads</source>
        <translation>交付 文件 下载 delivered files downloads</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>cost tokens budget</source>
        <translation>费用 预算 cost tokens budget</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Save as a Team Template</source>
        <translation>另存为团队模板</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Compact the conversation</source>
        <translation>压缩对话</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>search rename export import</source>
        <translation>搜索 重命名 导出 导入 search rename export import</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>mail</source>
        <translation>邮件 mail</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>schedule cron</source>
        <translation>定时 计划 schedule cron</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>lessons review</source>
        <translation>经验 复盘 lessons review</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>undo diff checkpoints</source>
        <translation>撤销 差异 检查点 undo diff checkpoints</translation>
    </message>
    <message>
        <source>Home files</source>
        <translation>私有文件</translation>
    </message>
    <message>
        <source>notes identity</source>
        <translation>笔记 身份 notes identity</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>transcript</source>
        <translation>对话记录 transcript</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>新建团队模板</translation>
    </message>
    <message>
        <source>New Agent template</source>
        <translation>新建智能体模板</translation>
    </message>
    <message>
        <source>Team Template</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Agent template</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>notifications login</source>
        <translation>通知 登录 notifications login</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>models</source>
        <translation>模型 models</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>download gguf</source>
        <translation>下载 download gguf</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>浏览器自动化</translation>
    </message>
    <message>
        <source>web search chromium</source>
        <translation>网页 搜索 web search chromium</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>tools</source>
        <translation>工具 tools</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>phone http token</source>
        <translation>手机 令牌 phone http token</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>restore checkpoints</source>
        <translation>还原 恢复 检查点 restore checkpoints</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>添加 MCP 服务器</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>提供商</translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>On your computer, open Settings, then Remote access, and scan the code. Or paste a token.</source>
        <translation>在电脑上打开“设置”中的“远程访问”，然后扫码。也可以粘贴令牌。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Not connected. Trying again…</source>
        <translation>未连接。正在重试…</translation>
    </message>
    <message>
        <source>The computer did not answer. Check that it is on and online, and try again.</source>
        <translation>电脑没有响应。请确认它已开机并联网，然后重试。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>No Agents yet. Set up a Team on your computer.</source>
        <translation>还没有智能体。请在电脑上创建团队。</translation>
    </message>
    <message>
        <source>This Agent has been archived or deleted.</source>
        <translation>此智能体已被归档或删除。</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>等你处理</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>New reply</source>
        <translation>新回复</translation>
    </message>
    <message>
        <source>Local turn</source>
        <translation>本地轮次</translation>
    </message>
    <message>
        <source>Protected turn</source>
        <translation>受保护轮次</translation>
    </message>
    <message>
        <source>Start a conversation with %1</source>
        <translation>开始与 %1 对话</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>给 %1 发消息</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The files are over 25 MiB together. Send fewer, or smaller ones.</source>
        <translation>文件合计超过 25 MiB。请减少文件，或改用较小的文件。</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Could not start</source>
        <translation>无法开始</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Nothing needs you.</source>
        <translation>没有需要你处理的事项。</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Open chat</source>
        <translation>打开聊天</translation>
    </message>
    <message>
        <source>Files that Agents hand over appear here.</source>
        <translation>智能体交付的文件会显示在这里。</translation>
    </message>
    <message>
        <source>No preview for this kind of file. Download it to open it.</source>
        <translation>此类文件无法预览。请下载后打开。</translation>
    </message>
    <message>
        <source>Only its start is shown. A download has all of it.</source>
        <translation>仅显示开头部分。下载可获得完整内容。</translation>
    </message>
</context>
<context>
    <name>QrCode</name>
    <message>
        <source>QR code</source>
        <translation>二维码</translation>
    </message>
</context>
<context>
    <name>ResultLook</name>
    <message>
        <source>No preview for this kind of file</source>
        <translation>此类文件无法预览</translation>
    </message>
    <message>
        <source>Download it to open it in another program.</source>
        <translation>请下载后用其他程序打开。</translation>
    </message>
    <message>
        <source>Only its start is shown. A download has all of it.</source>
        <translation>仅显示开头部分。下载可获得完整内容。</translation>
    </message>
    <message>
        <source>Shown without its scripts, links and outside content.</source>
        <translation>显示时已去除脚本、链接和外部内容。</translation>
    </message>
</context>
<context>
    <name>ScheduleWords</name>
    <message>
        <source>Once, on %1</source>
        <translation>仅一次，%1</translation>
    </message>
    <message>
        <source>every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>限%1</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Every %1 days</source>
        <translation>每 %1 天</translation>
    </message>
    <message>
        <source>Every hour</source>
        <translation>每小时</translation>
    </message>
    <message>
        <source>Every %1 hours</source>
        <translation>每 %1 小时</translation>
    </message>
    <message>
        <source>Every minute</source>
        <translation>每分钟</translation>
    </message>
    <message>
        <source>Every %1 minutes</source>
        <translation>每 %1 分钟</translation>
    </message>
    <message>
        <source>Every second</source>
        <translation>每秒</translation>
    </message>
    <message>
        <source>Every %1 seconds</source>
        <translation>每 %1 秒</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>Every hour at minute %1</source>
        <translation>每小时的第 %1 分钟</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 至 %3，%1</translation>
    </message>
    <message>
        <source>%1, in the hours %2</source>
        <translation>%2 点，%1</translation>
    </message>
    <message>
        <source>on weekdays</source>
        <translation>每周一至周五</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>每%1</translation>
    </message>
    <message>
        <source>on day %1 of the month</source>
        <translation>每月 %1 日</translation>
    </message>
    <message>
        <source>%1, and also %2</source>
        <translation>%1，以及%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1至%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 ddd HH:mm</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm:ss</source>
        <translation>yyyy年M月d日 ddd HH:mm:ss</translation>
    </message>
</context>
<context>
    <name>SealedView</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>ddd d</source>
        <translation>d日 ddd</translation>
    </message>
    <message>
        <source>ddd HH:mm</source>
        <translation>ddd HH:mm</translation>
    </message>
</context>
<context>
    <name>TimelineBuilder</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>Other Teams</source>
        <translation>其他团队</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>已移出</translation>
    </message>
    <message>
        <source>Former member</source>
        <translation>前成员</translation>
    </message>
    <message>
        <source>It was delivered.</source>
        <translation>已送达。</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>It was held for your approval.</source>
        <translation>已暂扣，等待你审批。</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>You approved it at %1, and it was delivered.</source>
        <translation>你于 %1 批准，已送达。</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>You denied it at %1.</source>
        <translation>你于 %1 拒绝。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>It was cancelled at %1.</source>
        <translation>已于 %1 取消。</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>It expired at %1.</source>
        <translation>已于 %1 过期。</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Compaction</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a noun</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>The turn took %1.</source>
        <translation>此轮次用时 %1。</translation>
    </message>
    <message>
        <source>The turn waits for your decision.</source>
        <translation>此轮次正在等你决定。</translation>
    </message>
    <message>
        <source>The turn is running.</source>
        <translation>此轮次正在运行。</translation>
    </message>
    <message>
        <source>The turn failed after %1.</source>
        <translation>此轮次在 %1后失败。</translation>
    </message>
    <message>
        <source>The turn was stopped after %1.</source>
        <translation>此轮次在 %1后被停止。</translation>
    </message>
</context>
<context>
    <name>Undoing</name>
    <message>
        <source>Comparing the files…</source>
        <translation>正在比较文件…</translation>
    </message>
    <message>
        <source>Nothing was undone, because these have changed since: %1. Undo the later change first.</source>
        <translation>未撤销任何内容，因为这些文件之后又有更改：%1。请先撤销较晚的更改。</translation>
    </message>
    <message>
        <source>Put back the others</source>
        <translation>还原其余文件</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%1 worked in the folder at the same time, so this may undo their work too.</source>
        <translation>%1 同时也在此文件夹中工作，这可能会一并撤销对方的工作。</translation>
    </message>
    <message>
        <source>These have changed since, and stay as they are: %1.</source>
        <translation>这些文件之后又有更改，将保持不变：%1。</translation>
    </message>
    <message>
        <source>Put back %1 as it was before?</source>
        <translation>将 %1 还原到之前的状态？</translation>
    </message>
    <message numerus="yes">
        <source>Take back that undo, in %n file(s)?</source>
        <translation>
            <numerusform>收回那次撤销（涉及 %n 个文件）？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s) as before that turn?</source>
        <translation>
            <numerusform>将 %n 个文件还原到该轮次之前的状态？</numerusform>
        </translation>
    </message>
    <message>
        <source>Putting the files back…</source>
        <translation>正在还原文件…</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s) again.</source>
        <translation>
            <numerusform>已重新更改 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n file(s).</source>
        <translation>
            <numerusform>已还原 %n 个文件。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>When</name>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>today at %1</source>
        <translation>今天 %1</translation>
    </message>
    <message>
        <source>tomorrow at %1</source>
        <translation>明天 %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>%1</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityFigures</name>
    <message>
        <source>Turns</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Time at work</source>
        <translation>工作时长</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Held or blocked</source>
        <translation>暂扣或拦截</translation>
    </message>
    <message>
        <source>of which %1 protected</source>
        <translation>其中 %1 个受保护</translation>
    </message>
    <message>
        <source>and %1 running</source>
        <translation>另有 %1 个运行中</translation>
    </message>
    <message>
        <source>of which %1 held</source>
        <translation>其中 %1 封被暂扣</translation>
    </message>
    <message>
        <source>of which %1 to decide</source>
        <translation>其中 %1 项待决定</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityLegend</name>
    <message>
        <source>Blocked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Protected turn</source>
        <translation>受保护轮次</translation>
    </message>
</context>
<context>
    <name>bazilion::ActivityPage</name>
    <message>
        <source>30 min</source>
        <translation>30 分钟</translation>
    </message>
    <message>
        <source>3 hours</source>
        <translation>3 小时</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Click a turn or an arrow to open it, or use the arrow keys and Enter. Ctrl and the wheel zoom.</source>
        <translation>点击轮次或箭头即可打开，也可使用方向键和 Enter。按住 Ctrl 滚动滚轮可缩放。</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>All Agents</source>
        <translation>所有智能体</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>More has happened in this range than can be shown. This is the newest part.</source>
        <translation>此时段的活动太多，无法全部显示。这里是最新的部分。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>The activity comes back with the service.</source>
        <translation>服务恢复后会重新显示活动。</translation>
    </message>
    <message>
        <source>The activity could not be read</source>
        <translation>无法读取活动</translation>
    </message>
    <message>
        <source>Reading the activity</source>
        <translation>正在读取活动</translation>
    </message>
    <message>
        <source>Nothing has happened in this range</source>
        <translation>此时段没有活动</translation>
    </message>
    <message>
        <source>Each Agent gets a lane here, with its turns and its mail. Choose a longer range, or give the Team something to do.</source>
        <translation>每个智能体在这里有一条泳道，显示它的轮次和邮件。请选择更长的时段，或给团队安排任务。</translation>
    </message>
    <message>
        <source>Add an Agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Open a chat</source>
        <translation>打开聊天</translation>
    </message>
</context>
<context>
    <name>bazilion::AddMcpPage</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>A command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>An address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Paste JSON</source>
        <translation>粘贴 JSON</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>It runs on this computer as you, outside any sandbox. Put double quotes around a word with spaces.</source>
        <translation>它以你的身份在本机运行，不在任何沙箱中。含空格的参数请用英文双引号括起。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>NAME=value, one a line. Keys and tokens are stored encrypted.</source>
        <translation>每行一个 NAME=value。密钥和令牌会加密存储。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Streamable HTTP or SSE.</source>
        <translation>Streamable HTTP 或 SSE。</translation>
    </message>
    <message>
        <source>Bearer token</source>
        <translation>Bearer 令牌</translation>
    </message>
    <message>
        <source>Leave it empty if the server has you sign in.</source>
        <translation>如果服务器要求登录，请留空。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The mcpServers block from a README or another program. Its commands run on this computer as you.</source>
        <translation>来自 README 或其他程序的 mcpServers 块。其中的命令以你的身份在本机运行。</translation>
    </message>
    <message>
        <source>Write line %1 of the variables as NAME=value.</source>
        <translation>请将环境变量的第 %1 行写成 NAME=value。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>There is a server of the same name. Replace it and its keys?</source>
        <translation>已有同名服务器。要替换它及其密钥吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentIntegrations</name>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Sign its browser out of every site</source>
        <translation>让它的浏览器退出所有网站</translation>
    </message>
    <message>
        <source>Close its tabs, and forget its cookies?</source>
        <translation>关闭它的标签页并清除 Cookie？</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Its browser starts afresh.</source>
        <translation>它的浏览器将以全新状态启动。</translation>
    </message>
    <message>
        <source>It has listed no tools yet.</source>
        <translation>它尚未列出任何工具。</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentPage</name>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Home files</source>
        <translation>私有文件</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检视</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentSettingsPage</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>These files are in %1.</source>
        <translation>这些文件位于 %1。</translation>
    </message>
</context>
<context>
    <name>bazilion::AgentSkillsPage</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>The Agent sees each skill&apos;s name and description, and reads the rest when a task calls for it. A change counts from its next turn.</source>
        <translation>智能体能看到每项技能的名称和描述，任务需要时才读取其余内容。更改从下一轮次起生效。</translation>
    </message>
</context>
<context>
    <name>bazilion::ApprovalDetail</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Approve once</source>
        <translation>批准一次</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Withdraws the request without refusing it.</source>
        <translation>撤回请求，不算作拒绝。</translation>
    </message>
    <message>
        <source>Communication approval</source>
        <translation>通信审批</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This approval cannot be shown</source>
        <translation>无法显示此审批</translation>
    </message>
    <message>
        <source>%1 · plain text</source>
        <translation>%1 · 纯文本</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Held by the policy</source>
        <translation>已按策略暂扣</translation>
    </message>
    <message>
        <source>Approved and delivered</source>
        <translation>已批准并送达</translation>
    </message>
    <message>
        <source>Approved, but not delivered</source>
        <translation>已批准，但未送达</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Your message to %1</source>
        <translation>你发给 %1 的消息</translation>
    </message>
    <message>
        <source>%1 wants to reply to you</source>
        <translation>%1 想回复你</translation>
    </message>
    <message>
        <source>A reply from %1</source>
        <translation>%1 的回复</translation>
    </message>
    <message>
        <source>A trigger wants to wake %1</source>
        <translation>一个触发器想唤醒 %1</translation>
    </message>
    <message>
        <source>A trigger of %1</source>
        <translation>%1 的触发器</translation>
    </message>
    <message>
        <source>%1 wants to hand you a file</source>
        <translation>%1 想向你交付文件</translation>
    </message>
    <message>
        <source>A file from %1</source>
        <translation>来自 %1 的文件</translation>
    </message>
    <message>
        <source>%1 wants to ask you something</source>
        <translation>%1 想向你提问</translation>
    </message>
    <message>
        <source>A question from %1</source>
        <translation>%1 的问题</translation>
    </message>
    <message>
        <source>Your answer to %1</source>
        <translation>你给 %1 的回答</translation>
    </message>
    <message>
        <source>%1 wants to mail %2</source>
        <translation>%1 想给 %2 发邮件</translation>
    </message>
    <message>
        <source>Mail from %1 to %2</source>
        <translation>%1 发给 %2 的邮件</translation>
    </message>
    <message>
        <source>Nothing has been delivered. This request expires %1.</source>
        <translation>尚未投递任何内容。此请求的过期时间：%1。</translation>
    </message>
    <message>
        <source>It was approved, and delivered once.</source>
        <translation>已批准，并已投递一次。</translation>
    </message>
    <message>
        <source>Nothing was delivered, and this request is closed.</source>
        <translation>未投递任何内容，此请求已关闭。</translation>
    </message>
    <message>
        <source>Approving gives this one message to %1, in a protected turn.</source>
        <translation>批准后，仅这条消息会在受保护轮次中交给 %1。</translation>
    </message>
    <message>
        <source>Approving shows this one reply in the chat.</source>
        <translation>批准后，仅这条回复会显示在聊天中。</translation>
    </message>
    <message>
        <source>Approving wakes %1 this once, in a protected turn.</source>
        <translation>批准后，仅此一次在受保护轮次中唤醒 %1。</translation>
    </message>
    <message>
        <source>Approving shows this one file in the chat and in the Team&apos;s results.</source>
        <translation>批准后，仅这个文件会显示在聊天和团队成果中。</translation>
    </message>
    <message>
        <source>Approving shows this one question, which you can then answer.</source>
        <translation>批准后，仅这个问题会显示出来，供你回答。</translation>
    </message>
    <message>
        <source>Approving gives this one answer to %1.</source>
        <translation>批准后，仅这条回答会交给 %1。</translation>
    </message>
    <message>
        <source>Approving delivers this one mail and wakes %1 in a protected turn.</source>
        <translation>批准后，仅投递这封邮件，并在受保护轮次中唤醒 %1。</translation>
    </message>
</context>
<context>
    <name>bazilion::AttachmentBar</name>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Other files that were not attached: %1</source>
        <translation>其他未能添加的文件：%1</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>bazilion::AttentionDetail</name>
    <message>
        <source>Open transcript</source>
        <translation>打开对话记录</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::AttentionPage</name>
    <message>
        <source>Open</source>
        <translation>未处理</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>已决定</translation>
    </message>
    <message>
        <source>What needs you</source>
        <translation>需要你处理的事项</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a verb</comment>
        <translation>打开</translation>
    </message>
    <message>
        <source>Ctrl Enter</source>
        <translation>Ctrl Enter</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Recent approvals</source>
        <translation>最近的审批</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>待决定</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>全部确认</translation>
    </message>
    <message>
        <source>That is settled</source>
        <translation>此项已处理</translation>
    </message>
    <message>
        <source>Other items are still open.</source>
        <translation>还有其他事项未处理。</translation>
    </message>
    <message>
        <source>Show the next</source>
        <translation>显示下一项</translation>
    </message>
    <message>
        <source>Nothing needs you</source>
        <translation>没有需要你处理的事项</translation>
    </message>
    <message>
        <source>Held mail, questions, dangerous commands and work that could not go on appear here.</source>
        <translation>暂扣的邮件、问题、危险命令和无法继续的工作会显示在这里。</translation>
    </message>
    <message>
        <source>Nothing has been decided yet</source>
        <translation>还没有已决定的事项</translation>
    </message>
    <message>
        <source>Approvals stay here once they are delivered, denied, cancelled or expired.</source>
        <translation>已送达、已拒绝、已取消或已过期的审批会保留在这里。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
</context>
<context>
    <name>bazilion::BackupPage</name>
    <message>
        <source>Back up</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>One file with every Team, conversation, result and memory note. Linked projects are not in it. Agents can go on working meanwhile.</source>
        <translation>将所有团队、对话、成果和记忆笔记存为一个文件，不含关联的项目。备份期间智能体可以继续工作。</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>再输入一次</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>立即备份</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>The backup is checked first. What this home holds now is set aside, not deleted. Triggers and Telegram come back paused.</source>
        <translation>会先校验备份。数据目录的现有内容将移到别处，不会删除。还原后，触发器和 Telegram 处于暂停状态。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Backup file</source>
        <translation>备份文件</translation>
    </message>
    <message>
        <source>If it is encrypted</source>
        <translation>如已加密</translation>
    </message>
    <message>
        <source>Its passphrase</source>
        <translation>备份的密码</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Choose a backup</source>
        <translation>选择备份</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>已还原 %1。</translation>
    </message>
    <message>
        <source>Checkpoints</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>They let you undo what a turn changed, and are in no backup.</source>
        <translation>用于撤销轮次所做的更改，不包含在备份中。</translation>
    </message>
    <message>
        <source>Delete all checkpoints</source>
        <translation>删除所有检查点</translation>
    </message>
    <message>
        <source>No turn so far can be undone after this.</source>
        <translation>删除后，此前的所有轮次都无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n checkpoint(s).</source>
        <translation>
            <numerusform>已删除 %n 个检查点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the same passphrase twice. Without it, nobody can open the backup.</source>
        <translation>请两次输入相同的密码。没有密码，谁也无法打开备份。</translation>
    </message>
    <message>
        <source>Writing the backup…</source>
        <translation>正在写入备份…</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>Choose the backup&apos;s file.</source>
        <translation>请选择备份文件。</translation>
    </message>
    <message>
        <source>Replace this home by that backup?</source>
        <translation>用该备份替换此数据目录？</translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>正在校验备份…</translation>
    </message>
    <message>
        <source>Replace this home by the backup made %1? Running turns are interrupted, and the service starts again.</source>
        <translation>用此备份（创建时间：%1）替换数据目录？运行中的轮次会被中断，服务将重新启动。</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>正在还原…</translation>
    </message>
    <message>
        <source>Teams: %1. Agents: %2. Size: %3.</source>
        <translation>团队：%1。智能体：%2。大小：%3。</translation>
    </message>
    <message>
        <source>What the home held is in %1. Delete that once you are content.</source>
        <translation>数据目录原有的内容在 %1。确认无误后可将其删除。</translation>
    </message>
    <message>
        <source>Encrypt it, and include the API keys and other secrets</source>
        <translation>加密备份，并包含 API 密钥等机密信息</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>bazilion::BrowserPage</name>
    <message>
        <source>Test the browser</source>
        <translation>测试浏览器</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>浏览器自动化</translation>
    </message>
    <message>
        <source>Each Agent drives its own Chromium, and stays signed in between turns. It needs Node 20 and Chromium. Protected turns never get it.</source>
        <translation>每个智能体操控自己的 Chromium，登录状态在轮次之间保留。需要 Node 20 和 Chromium。受保护轮次无法使用浏览器。</translation>
    </message>
    <message>
        <source>Web search</source>
        <translation>网页搜索</translation>
    </message>
    <message>
        <source>With either of these, local turns get web_search. Brave is tried first.</source>
        <translation>配置任意一项后，本地轮次即可使用 web_search。优先尝试 Brave。</translation>
    </message>
    <message>
        <source>Pages that need scripts</source>
        <translation>需要脚本的页面</translation>
    </message>
    <message>
        <source>Every turn can read public pages with web_fetch. It runs no scripts.</source>
        <translation>每个轮次都能用 web_fetch 读取公开页面。它不运行脚本。</translation>
    </message>
    <message>
        <source>Starting Chromium…</source>
        <translation>正在启动 Chromium…</translation>
    </message>
    <message>
        <source>Chromium %1 works, driven by Node %2.</source>
        <translation>Chromium %1 运行正常，由 Node %2 驱动。</translation>
    </message>
    <message>
        <source>Chromium %1 works, driven by Node %2. Switch the browser on to give it to Agents.</source>
        <translation>Chromium %1 运行正常，由 Node %2 驱动。开启浏览器后，智能体即可使用。</translation>
    </message>
</context>
<context>
    <name>bazilion::BudgetFields</name>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>US dollars a day</source>
        <translation>每日金额（美元）</translation>
    </message>
    <message>
        <source>Tokens a day</source>
        <translation>每日 Token 数</translation>
    </message>
</context>
<context>
    <name>bazilion::BudgetSection</name>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Save budget</source>
        <translation>保存预算</translation>
    </message>
    <message>
        <source>Daily budgets</source>
        <translation>每日预算</translation>
    </message>
    <message>
        <source>Work that reaches one is parked until midnight, or until you raise it. Empty both fields to remove one.</source>
        <translation>达到预算后，工作会搁置到午夜，或直到你提高预算。清空两个字段即可移除预算。</translation>
    </message>
    <message>
        <source>Budget of</source>
        <translation>预算对象</translation>
    </message>
    <message>
        <source>The Team %1</source>
        <translation>团队 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 tokens</source>
        <translation>%1 / %2 Token</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>已达上限</translation>
    </message>
    <message>
        <source>A limit in dollars cannot count a model with no price: %1</source>
        <translation>金额上限无法计入未设价格的模型：%1</translation>
    </message>
    <message>
        <source>Set a price</source>
        <translation>设置价格</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bazilion::ChangesPage</name>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>更改的文件</translation>
    </message>
    <message>
        <source>Undo this file</source>
        <translation>撤销此文件的更改</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>打开对话</translation>
    </message>
    <message>
        <source>The changes could not be read</source>
        <translation>无法读取更改</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>No changes yet</source>
        <translation>还没有更改</translation>
    </message>
    <message>
        <source>Each turn that changes files in the Team&apos;s folder appears here, with its diff and Undo.</source>
        <translation>更改了团队文件夹中文件的轮次都会显示在这里，可查看差异或撤销。</translation>
    </message>
    <message>
        <source>That checkpoint is no longer kept. Old ones are pruned.</source>
        <translation>该检查点已不再保留。旧的检查点会被清理。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) put back</source>
        <translation>
            <numerusform>已还原 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest is too long to show. Undo covers all of it.</source>
        <translation>其余内容过长，无法显示。撤销涵盖全部内容。</translation>
    </message>
    <message>
        <source>Its permissions changed: %1</source>
        <translation>权限已更改：%1</translation>
    </message>
    <message>
        <source>It is binary or over 2 MiB, so it has no diff. Undo covers it.</source>
        <translation>这是二进制文件或超过 2 MiB，没有差异可显示，但可以撤销。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>It is a symbolic link, and this is where it points.</source>
        <translation>这是符号链接，显示的是它指向的位置。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容为空。</translation>
    </message>
</context>
<context>
    <name>bazilion::ChatPage</name>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>团队协作</translation>
    </message>
    <message>
        <source>What should %1 work on?</source>
        <translation>想让 %1 做什么？</translation>
    </message>
    <message>
        <source>Nothing has been said here</source>
        <translation>这里还没有消息</translation>
    </message>
    <message>
        <source>It can read, edit and run the code in %1.</source>
        <translation>它可以读取、编辑和运行 %1 中的代码。</translation>
    </message>
    <message>
        <source>Its work for teammates is under Conversations.</source>
        <translation>它为队友所做的工作在“对话”中。</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Manage providers…</source>
        <translation>管理提供商…</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>Search, rename, export…</source>
        <translation>搜索、重命名、导出…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>空对话</translation>
    </message>
</context>
<context>
    <name>bazilion::ChatStateBar</name>
    <message>
        <source>%1 is archived, and takes no messages.</source>
        <translation>%1 已归档，不接收消息。</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>All Teams are paused. What you send waits until you resume.</source>
        <translation>所有团队已暂停。你发送的内容会等到恢复后处理。</translation>
    </message>
    <message>
        <source>This Team is paused. What you send waits until you resume.</source>
        <translation>此团队已暂停。你发送的内容会等到恢复后处理。</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>%1 is working in another conversation.</source>
        <translation>%1 正在另一个对话中工作。</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>This is the team work of %1: what it does for its teammates.</source>
        <translation>这是 %1 的团队协作对话，记录它为队友所做的工作。</translation>
    </message>
    <message>
        <source>A trigger of %1 began this conversation.</source>
        <translation>此对话由 %1 的触发器发起。</translation>
    </message>
    <message>
        <source>This conversation is not the chat of %1.</source>
        <translation>此对话不是 %1 的当前聊天。</translation>
    </message>
    <message>
        <source>Back to chat</source>
        <translation>返回聊天</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Make it the chat</source>
        <translation>设为当前聊天</translation>
    </message>
</context>
<context>
    <name>bazilion::Composer</name>
    <message>
        <source>Attach files</source>
        <translation>添加附件</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Enter sends, and Shift+Enter breaks the line.</source>
        <translation>Enter 发送，Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>The message was not sent, and is back in its draft. %1</source>
        <translation>消息未发送，已放回草稿。%1</translation>
    </message>
    <message>
        <source>Open the policy</source>
        <translation>打开策略</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Removing…</source>
        <translation>正在移除…</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>The change was not saved, and its text is in the draft. %1</source>
        <translation>更改未保存，文本已放入草稿。%1</translation>
    </message>
    <message>
        <source>Message %1. It will wait in the queue until this turn ends.</source>
        <translation>给 %1 发消息。消息会排队，直到本轮次结束。</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>给 %1 发消息</translation>
    </message>
    <message>
        <source>Not connected. What you write is kept.</source>
        <translation>未连接。你写的内容会保留。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>加入队列</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>bazilion::ContextButton</name>
    <message>
        <source>Context meter</source>
        <translation>上下文用量</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The context holds about %1 of %2 tokens.</source>
        <translation>上下文已用约 %1 Token，共 %2。</translation>
    </message>
    <message>
        <source>The context holds about %1 tokens. The model&apos;s window is not known.</source>
        <translation>上下文已用约 %1 Token。模型的窗口大小未知。</translation>
    </message>
    <message>
        <source>This conversation has used %1 tokens.</source>
        <translation>此对话已使用 %1 Token。</translation>
    </message>
    <message>
        <source>Compact now</source>
        <translation>立即压缩</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Usage and budgets</source>
        <translation>用量和预算</translation>
    </message>
    <message>
        <source>Context window and prices</source>
        <translation>上下文窗口和价格</translation>
    </message>
</context>
<context>
    <name>bazilion::ContextPage</name>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>That version</source>
        <translation>所选版本</translation>
    </message>
    <message>
        <source>Who you are, what you work on, and how you like things done.</source>
        <translation>你是谁、在做什么，以及你喜欢的做事方式。</translation>
    </message>
    <message>
        <source>Every Agent of this Team reads it, and can edit it.</source>
        <translation>此团队的每个智能体都会读取它，也可以编辑它。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Saves this text as the newest version.</source>
        <translation>将此文本保存为最新版本。</translation>
    </message>
    <message>
        <source>USER.md could not be read</source>
        <translation>无法读取 USER.md</translation>
    </message>
    <message>
        <source>By %1 · %2</source>
        <translation>作者：%1 · %2</translation>
    </message>
    <message>
        <source>Current version</source>
        <translation>当前版本</translation>
    </message>
    <message>
        <source>Nothing is written yet</source>
        <translation>还没有内容</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Version %1, saved %2</source>
        <translation>版本 %1，保存时间：%2</translation>
    </message>
</context>
<context>
    <name>bazilion::ConversationsPage</name>
    <message>
        <source>Conversations</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Search messages and titles</source>
        <translation>搜索消息和标题</translation>
    </message>
    <message>
        <source>Make it the chat</source>
        <translation>设为当前聊天</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Opens a transcript of Pi&apos;s or Bazilion&apos;s as the chat.</source>
        <translation>打开 Pi 或 Bazilion 的对话记录，作为当前聊天。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>The conversations could not be read</source>
        <translation>无法读取对话</translation>
    </message>
    <message>
        <source>The chat</source>
        <translation>当前聊天</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>团队协作</translation>
    </message>
    <message>
        <source>Begun by a trigger</source>
        <translation>由触发器发起</translation>
    </message>
    <message>
        <source>Earlier chat</source>
        <translation>以前的聊天</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>空对话</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>未找到结果</translation>
    </message>
    <message>
        <source>No title, and no one message, has all of those words.</source>
        <translation>没有哪个标题或哪条消息包含所有这些词。</translation>
    </message>
    <message>
        <source>%1. Last used %2.</source>
        <translation>%1。上次使用：%2。</translation>
    </message>
    <message>
        <source>Export the conversation</source>
        <translation>导出对话</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Import a transcript</source>
        <translation>导入对话记录</translation>
    </message>
    <message>
        <source>Transcripts (*.jsonl);;All files (*)</source>
        <translation>对话记录 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
</context>
<context>
    <name>bazilion::DefaultsForm</name>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>The edges that a new Agent gets in its Team&apos;s policy, unless you place it otherwise.</source>
        <translation>新智能体在团队策略中获得的连线，除非你另选接入方式。</translation>
    </message>
    <message>
        <source>You can write to it</source>
        <translation>你可以给它发消息</translation>
    </message>
    <message>
        <source>It can write to you</source>
        <translation>它可以给你发消息</translation>
    </message>
    <message>
        <source>It and its teammates can mail each other</source>
        <translation>它和队友可以互发邮件</translation>
    </message>
    <message>
        <source>Other Teams can mail it</source>
        <translation>其他团队可以给它发邮件</translation>
    </message>
    <message>
        <source>It can mail other Teams</source>
        <translation>它可以给其他团队发邮件</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>bazilion::DiffView</name>
    <message>
        <source>What changed in the file</source>
        <translation>文件中的更改</translation>
    </message>
</context>
<context>
    <name>bazilion::FileShelf</name>
    <message>
        <source>decisions.md</source>
        <translation>decisions.md</translation>
    </message>
    <message>
        <source>Name the note, then press Enter.</source>
        <translation>为笔记命名，然后按 Enter。</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>a verb</comment>
        <translation>阅读</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete this note</source>
        <translation>删除此笔记</translation>
    </message>
    <message>
        <source>Open the turn</source>
        <translation>打开轮次</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>The new note&apos;s name</source>
        <translation>新笔记的名称</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新建笔记</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>有未保存的更改</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Written by %1 %2</source>
        <translation>由 %1 写入 · %2</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>更改时间：%1</translation>
    </message>
    <message>
        <source>Delete %1? This cannot be undone.</source>
        <translation>删除 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::FolderChoice</name>
    <message>
        <source>Keep the Team&apos;s memory out of this project&apos;s git commits</source>
        <translation>不把团队记忆纳入此项目的 git 提交</translation>
    </message>
    <message>
        <source>An existing project</source>
        <translation>现有项目</translation>
    </message>
    <message>
        <source>Agents read, edit and test the files where they are.</source>
        <translation>智能体直接在原位置读取、编辑和测试文件。</translation>
    </message>
    <message>
        <source>A folder of its own</source>
        <translation>专用文件夹</translation>
    </message>
    <message>
        <source>Start empty, in a folder that Bazilion keeps.</source>
        <translation>从空白开始，文件夹由 Bazilion 管理。</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Name the project&apos;s folder, or choose a folder of its own.</source>
        <translation>请填写项目文件夹，或选择“专用文件夹”。</translation>
    </message>
    <message>
        <source>There is no folder at %1. Check the path, or find it with Browse.</source>
        <translation>文件夹 %1 不存在。请检查路径，或点击“浏览”查找。</translation>
    </message>
</context>
<context>
    <name>bazilion::FolderField</name>
    <message>
        <source>~/code/my-project</source>
        <translation>~/code/my-project</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>bazilion::GeneralPage</name>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>A change applies from the next turn. Clear a field to return to its default.</source>
        <translation>更改从下一轮次起生效。清空字段可恢复默认值。</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The colours of this window</source>
        <translation>此窗口的配色</translation>
    </message>
    <message>
        <source>Close this window and open it again to see that language.</source>
        <translation>关闭并重新打开此窗口后，即可使用该语言。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated. The service&apos;s messages stay in English</source>
        <translation>德语和中文由模型翻译。服务的消息仍为英文</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Bazilion %1, with its home in %2.</source>
        <translation>Bazilion %1，数据目录位于 %2。</translation>
    </message>
    <message>
        <source>Licences of the icons and code colours</source>
        <translation>图标和代码配色的许可证</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>bazilion::HoldList</name>
    <message>
        <source>Holds and blocks</source>
        <translation>暂扣和拦截</translation>
    </message>
    <message>
        <source>the newest %1 of %2 in this range</source>
        <translation>此时段共 %2 项，显示最新的 %1 项</translation>
    </message>
    <message>
        <source>%1 in this range</source>
        <translation>此时段共 %1 项</translation>
    </message>
    <message>
        <source>Show in policy</source>
        <translation>在策略中显示</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>对话记录</translation>
    </message>
</context>
<context>
    <name>bazilion::InboxPage</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Open hand-offs</source>
        <translation>未完成的交办</translation>
    </message>
    <message>
        <source>Look at older mail</source>
        <translation>查看更早的邮件</translation>
    </message>
    <message>
        <source>Write as this Agent</source>
        <translation>以此智能体的名义写邮件</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The inbox could not be read</source>
        <translation>无法读取收件箱</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>No unread mail</source>
        <translation>没有未读邮件</translation>
    </message>
    <message>
        <source>Mail counts as read once the Agent has read it.</source>
        <translation>智能体读过之后，邮件才算已读。</translation>
    </message>
    <message>
        <source>No open hand-off</source>
        <translation>没有未完成的交办</translation>
    </message>
    <message>
        <source>A mail stays open until this Agent writes back.</source>
        <translation>在此智能体回信之前，邮件都算作未完成。</translation>
    </message>
    <message>
        <source>No mail yet</source>
        <translation>还没有邮件</translation>
    </message>
    <message>
        <source>What other Agents write to this one appears here.</source>
        <translation>其他智能体发给它的邮件会显示在这里。</translation>
    </message>
</context>
<context>
    <name>bazilion::InspectPage</name>
    <message>
        <source>Read it again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Read-only, with held and withheld text</source>
        <translation>只读，包含暂扣和屏蔽的文本</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Empty conversation</source>
        <translation>空对话</translation>
    </message>
    <message>
        <source>Team work</source>
        <translation>团队协作</translation>
    </message>
    <message>
        <source>Chat: %1</source>
        <translation>聊天：%1</translation>
    </message>
    <message>
        <source>Nothing has been said here</source>
        <translation>这里还没有消息</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
</context>
<context>
    <name>bazilion::ItemDetail</name>
    <message>
        <source>Pending</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>It has not run. Without a decision it is refused %1.</source>
        <translation>命令尚未运行。若到期（%1）仍未决定，将自动拒绝。</translation>
    </message>
    <message>
        <source>Runs on this computer in %1</source>
        <translation>在本机的 %1 中运行</translation>
    </message>
    <message>
        <source>Runs in the %1 sandbox</source>
        <translation>在 %1 沙箱中运行</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Run once</source>
        <translation>运行一次</translation>
    </message>
    <message>
        <source>Allow for this turn</source>
        <translation>本轮次内允许</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Its Agents may be going round in a loop. Its next mail is kept until you decide.</source>
        <translation>其中的智能体可能陷入了循环。下一封邮件会暂存，等你决定。</translation>
    </message>
    <message>
        <source>Messages so far: %1</source>
        <translation>目前的消息数：%1</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Extend grants the chain as much again and sends the mail that it kept. Stop drops that mail.</source>
        <translation>“延长”会给邮件链再增加同样的额度，并发出暂存的邮件。“停止”会丢弃该邮件。</translation>
    </message>
    <message>
        <source>Nothing is lost. Remove the cause, then try again.</source>
        <translation>没有丢失任何内容。请排除原因后重试。</translation>
    </message>
    <message>
        <source>It failed while nobody was watching.</source>
        <translation>它在无人值守时失败了。</translation>
    </message>
    <message>
        <source>Its sender is still waiting, and no reply will come.</source>
        <translation>发件方仍在等待，但不会有回复了。</translation>
    </message>
    <message>
        <source>Waiting inputs: %1</source>
        <translation>等待中的输入：%1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>It did so in a protected turn, %1. Later turns take this text as instructions, so check that you agree with it.</source>
        <translation>修改发生在受保护轮次中（%1）。以后的轮次会把此文本当作指令，请确认你同意其内容。</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>更改内容</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Acknowledge all</source>
        <translation>全部确认</translation>
    </message>
</context>
<context>
    <name>bazilion::LaneView</name>
    <message>
        <source>Activity over time</source>
        <translation>活动时间线</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
</context>
<context>
    <name>bazilion::LearningPage</name>
    <message>
        <source>Lessons</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>Review now</source>
        <translation>立即复盘</translation>
    </message>
    <message>
        <source>When to review</source>
        <translation>何时复盘</translation>
    </message>
    <message>
        <source>The lessons could not be read</source>
        <translation>无法读取经验</translation>
    </message>
    <message>
        <source>Review only when asked</source>
        <translation>仅手动复盘</translation>
    </message>
    <message numerus="yes">
        <source>Review every %n turn(s)</source>
        <translation>
            <numerusform>每 %n 个轮次复盘一次</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing the conversation…</source>
        <translation>正在复盘对话…</translation>
    </message>
    <message>
        <source>The review %1 did not finish. %2</source>
        <translation>复盘（%1）未完成。%2</translation>
    </message>
    <message>
        <source>The review %1 found nothing to learn.</source>
        <translation>复盘（%1）没有发现可学的经验。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>No lessons yet</source>
        <translation>还没有经验</translation>
    </message>
    <message>
        <source>A review reads the end of the chat and proposes what this Agent should remember. It uses the Agent&apos;s model, and nothing applies until you approve it.</source>
        <translation>复盘会阅读聊天的末尾部分，提出此智能体应记住的内容。它使用智能体的模型，你批准之前不会生效。</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::LessonDetail</name>
    <message>
        <source>Lesson</source>
        <translation>经验</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The lesson could not be read</source>
        <translation>无法读取此经验</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已驳回</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>A review of %1 proposes a lesson</source>
        <translation>%1 的复盘提出了一条经验</translation>
    </message>
    <message>
        <source>Nothing applies until you approve it. Read the evidence, and change the words if you like.</source>
        <translation>你批准之前不会生效。请阅读依据，也可以修改措辞。</translation>
    </message>
    <message>
        <source>It is the note %1 in the Team&apos;s memory.</source>
        <translation>它已存为团队记忆中的笔记 %1。</translation>
    </message>
    <message>
        <source>It is in every prompt of %1.</source>
        <translation>它包含在 %1 的每次提示词中。</translation>
    </message>
    <message>
        <source>A lesson of %1</source>
        <translation>%1 的经验</translation>
    </message>
    <message>
        <source>It does not apply.</source>
        <translation>它未生效。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>The entries of the transcript that the review cites.</source>
        <translation>复盘引用的对话记录条目。</translation>
    </message>
    <message>
        <source>At most 500 characters.</source>
        <translation>最多 500 个字符。</translation>
    </message>
    <message>
        <source>Where it goes</source>
        <translation>存放位置</translation>
    </message>
    <message>
        <source>Private: into the prompt of %1</source>
        <translation>私有：写入 %1 的提示词</translation>
    </message>
    <message>
        <source>Shared: into the Team&apos;s memory</source>
        <translation>共享：写入团队记忆</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Save for later</source>
        <translation>保存，稍后决定</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved. It still waits for you.</source>
        <translation>已保存，仍在等你决定。</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Revoke it? Its note is deleted, with any change made to it since.</source>
        <translation>要撤回吗？对应的笔记及之后对它的所有更改都将删除。</translation>
    </message>
    <message>
        <source>Revoke it? It leaves the prompt from the next turn.</source>
        <translation>要撤回吗？从下一轮次起，它将从提示词中移除。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>邮件</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>%1 的结果</translation>
    </message>
</context>
<context>
    <name>bazilion::ListDetail</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>This page loads as soon as the service is back.</source>
        <translation>服务恢复后会立即加载此页面。</translation>
    </message>
</context>
<context>
    <name>bazilion::LocalModelsPage</name>
    <message>
        <source>Get this model</source>
        <translation>获取此模型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Models on this computer</source>
        <translation>本机模型</translation>
    </message>
    <message>
        <source>They need no account. Bazilion loads one when a turn needs it, and unloads it after five idle minutes.</source>
        <translation>无需账号。Bazilion 会在轮次需要时加载模型，空闲五分钟后卸载。</translation>
    </message>
    <message>
        <source>Resume the download</source>
        <translation>继续下载</translation>
    </message>
    <message>
        <source>%1 is ready. Pick it in a chat&apos;s header.</source>
        <translation>%1 已就绪。可在聊天顶部选用。</translation>
    </message>
    <message>
        <source>Forget %1? Its file stays.</source>
        <translation>从列表中移除 %1？文件会保留。</translation>
    </message>
    <message>
        <source>Delete %1 from this computer?</source>
        <translation>从本机删除 %1？</translation>
    </message>
</context>
<context>
    <name>bazilion::LocalModelsView</name>
    <message>
        <source>Models for this computer</source>
        <translation>适合本机的模型</translation>
    </message>
    <message>
        <source>owner/name:quantisation</source>
        <translation>owner/name:量化类型</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Name on Hugging Face, or GGUF file</source>
        <translation>Hugging Face 上的名称，或 GGUF 文件</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>正在暂停…</translation>
    </message>
    <message>
        <source>Looking for the model…</source>
        <translation>正在查找模型…</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>For %1 GB of memory or more</source>
        <translation>需要至少 %1 GB 内存</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>需下载 %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Models (*.gguf *.GGUF);;All files (*)</source>
        <translation>模型 (*.gguf *.GGUF);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>bazilion::LoginRow</name>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>The service and the tray, so that triggers and mail never wait for you</source>
        <translation>启动服务和托盘，让触发器和邮件不必等你</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>At login the service will lack what it now has from its environment: %1. Store those in Settings.</source>
        <translation>登录时启动的服务将缺少目前从环境中获得的这些值：%1。请在“设置”中保存它们。</translation>
    </message>
</context>
<context>
    <name>bazilion::LoginStep</name>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Triggers run, and the tray tells you of approvals, with no window open.</source>
        <translation>不打开窗口，触发器也会运行，托盘也会提醒你审批。</translation>
    </message>
    <message>
        <source>Only when I open it</source>
        <translation>仅在我打开时启动</translation>
    </message>
    <message>
        <source>After a restart, nothing runs until you open Bazilion.</source>
        <translation>重启电脑后，打开 Bazilion 之前不会运行任何内容。</translation>
    </message>
</context>
<context>
    <name>bazilion::MailCard</name>
    <message>
        <source>Mail from %1</source>
        <translation>来自 %1 的邮件</translation>
    </message>
    <message>
        <source>The policy no longer lets this mail through, so its text is not shown or delivered.</source>
        <translation>策略已不再放行此邮件，因此不会显示或投递其内容。</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Reply from %1</source>
        <translation>%1 的回复</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Reply to %1</source>
        <translation>回复 %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Awaits a reply</source>
        <translation>等待回复</translation>
    </message>
</context>
<context>
    <name>bazilion::MailForm</name>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>To</source>
        <translation>收件方</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>The policy treats it like any other mail of this Agent.</source>
        <translation>策略会像对待此智能体的其他邮件一样对待它。</translation>
    </message>
    <message>
        <source>Reply as %1</source>
        <translation>以 %1 的名义回复</translation>
    </message>
    <message>
        <source>Write as %1</source>
        <translation>以 %1 的名义写邮件</translation>
    </message>
    <message>
        <source>There is no other Agent to write to.</source>
        <translation>没有其他可以收件的智能体。</translation>
    </message>
    <message>
        <source>Write the message first.</source>
        <translation>请先填写消息。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>It was not sent. %1</source>
        <translation>未发送。%1</translation>
    </message>
    <message>
        <source>Open the policy</source>
        <translation>打开策略</translation>
    </message>
    <message>
        <source>Delivered to %1.</source>
        <translation>已送达 %1。</translation>
    </message>
    <message>
        <source>It is held for your approval.</source>
        <translation>已暂扣，等待你审批。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Its chain is at a limit, so it is kept until you extend or stop that.</source>
        <translation>所在的邮件链已达上限，邮件会暂存，直到你延长或停止该邮件链。</translation>
    </message>
    <message>
        <source>Open Attention</source>
        <translation>打开“待处理”</translation>
    </message>
</context>
<context>
    <name>bazilion::MainWindow</name>
    <message>
        <source>Set-up</source>
        <translation>初始设置</translation>
    </message>
    <message>
        <source>Bazilion cannot use its service</source>
        <translation>Bazilion 无法使用其服务</translation>
    </message>
    <message>
        <source>The service has stopped.</source>
        <translation>服务已停止。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Your Teams could not be read</source>
        <translation>无法读取你的团队</translation>
    </message>
    <message>
        <source>Starting Bazilion</source>
        <translation>正在启动 Bazilion</translation>
    </message>
    <message>
        <source>Connecting to the service that runs your Agents.</source>
        <translation>正在连接运行智能体的服务。</translation>
    </message>
    <message>
        <source>Starting the service…</source>
        <translation>正在启动服务…</translation>
    </message>
    <message>
        <source>The service has stopped. Your drafts are kept, and this window reconnects when it is back.</source>
        <translation>服务已停止。草稿已保留，服务恢复后此窗口会重新连接。</translation>
    </message>
    <message>
        <source>Start the service</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>bazilion::McpPage</name>
    <message>
        <source>MCP servers</source>
        <translation>MCP 服务器</translation>
    </message>
    <message>
        <source>Its command or address</source>
        <translation>命令或地址</translation>
    </message>
    <message>
        <source>Its tools</source>
        <translation>服务器的工具</translation>
    </message>
    <message>
        <source>Its log</source>
        <translation>服务器的日志</translation>
    </message>
    <message>
        <source>Add a server</source>
        <translation>添加服务器</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Switch on</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Sign in…</source>
        <translation>登录…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove %1 and its keys?</source>
        <translation>移除 %1 及其密钥？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The servers could not be read</source>
        <translation>无法读取服务器列表</translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n 个工具</numerusform>
        </translation>
    </message>
    <message>
        <source>No MCP servers yet</source>
        <translation>还没有 MCP 服务器</translation>
    </message>
    <message>
        <source>An MCP server gives Agents more tools while you chat with them. Add one by its command or address, or paste the JSON from its README.</source>
        <translation>MCP 服务器能在你与智能体聊天时为它们提供更多工具。可通过命令或地址添加，也可粘贴其 README 中的 JSON。</translation>
    </message>
    <message>
        <source>It has printed nothing since the service started.</source>
        <translation>服务启动以来，它没有任何输出。</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>协议版本 %1</translation>
    </message>
    <message>
        <source>given %1</source>
        <translation>已提供 %1</translation>
    </message>
    <message>
        <source>signed in</source>
        <translation>已登录</translation>
    </message>
    <message>
        <source>This server wants you to sign in, or another token.</source>
        <translation>此服务器要求登录，或更换令牌。</translation>
    </message>
    <message>
        <source>It has no tools.</source>
        <translation>它没有工具。</translation>
    </message>
    <message>
        <source>Not known yet. Test the server to list them.</source>
        <translation>尚不清楚。测试服务器即可列出。</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message numerus="yes">
        <source>%1 answers, with %n tool(s).</source>
        <translation>
            <numerusform>%1 响应正常，有 %n 个工具。</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking where to sign in…</source>
        <translation>正在获取登录地址…</translation>
    </message>
    <message>
        <source>Finish signing in to %1 in your browser.</source>
        <translation>请在浏览器中完成 %1 的登录。</translation>
    </message>
    <message>
        <source>Open the page again</source>
        <translation>重新打开页面</translation>
    </message>
    <message>
        <source>Signed in to %1.</source>
        <translation>已登录 %1。</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>Starts when needed</source>
        <translation>按需启动</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Needs a sign-in</source>
        <translation>需要登录</translation>
    </message>
</context>
<context>
    <name>bazilion::MemberList</name>
    <message>
        <source>This Team has no Agent yet. Spawn one to start a chat.</source>
        <translation>此团队还没有智能体。生成一个即可开始聊天。</translation>
    </message>
    <message>
        <source>Spawn Agent</source>
        <translation>生成智能体</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>They share the Team&apos;s folder.</source>
        <translation>成员共用团队文件夹。</translation>
    </message>
</context>
<context>
    <name>bazilion::MemberRow</name>
    <message>
        <source>Actions for %1</source>
        <translation>%1 的操作</translation>
    </message>
    <message>
        <source>from %1, revision %2</source>
        <translation>来自 %1，修订版 %2</translation>
    </message>
    <message>
        <source>from the Agent template %1</source>
        <translation>来自智能体模板 %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Move to another Team…</source>
        <translation>移到其他团队…</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete %1 with its home, its transcripts and its waiting work? This cannot be undone.</source>
        <translation>删除 %1 及其私有文件、对话记录和等待中的工作？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>正在删除…</translation>
    </message>
    <message>
        <source>There is no other Team to move it to.</source>
        <translation>没有其他可移入的团队。</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>It keeps its home and transcripts, and loses its edges here.</source>
        <translation>它会保留私有文件和对话记录，但失去在此团队的连线。</translation>
    </message>
    <message>
        <source>Moving…</source>
        <translation>正在移动…</translation>
    </message>
</context>
<context>
    <name>bazilion::MemoryPage</name>
    <message>
        <source>Keep it out of git commits</source>
        <translation>不纳入 git 提交</translation>
    </message>
    <message>
        <source>Adds the folder to the project&apos;s .git/info/exclude, which only this computer reads.</source>
        <translation>将此文件夹加入项目的 .git/info/exclude，仅对本机生效。</translation>
    </message>
    <message>
        <source>In .team-memory/, since the project has a memory/ of its own</source>
        <translation>位于 .team-memory/，因为项目已有自己的 memory/</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>%1, kept out of git commits</source>
        <translation>%1，不纳入 git 提交</translation>
    </message>
</context>
<context>
    <name>bazilion::MindForm</name>
    <message>
        <source>provider:model</source>
        <translation>提供商:模型</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Minimal</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Extra high</source>
        <translation>极高</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>人设</translation>
    </message>
    <message>
        <source>Markdown files that are read at the start of each turn.</source>
        <translation>每个轮次开始时读取的 Markdown 文件。</translation>
    </message>
    <message>
        <source>Values and way of working.</source>
        <translation>价值观和工作方式。</translation>
    </message>
    <message>
        <source>Name and role.</source>
        <translation>名字和角色。</translation>
    </message>
    <message>
        <source>Standing instructions.</source>
        <translation>长期指令。</translation>
    </message>
    <message>
        <source>Notes on tools.</source>
        <translation>工具说明。</translation>
    </message>
</context>
<context>
    <name>bazilion::ModelFactsForm</name>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>As input</source>
        <translation>同输入</translation>
    </message>
    <message>
        <source>Save this model</source>
        <translation>保存此模型</translation>
    </message>
    <message>
        <source>Forget my edits</source>
        <translation>清除我的修改</translation>
    </message>
    <message>
        <source>Context window and prices</source>
        <translation>上下文窗口和价格</translation>
    </message>
    <message>
        <source>They come from the server, else from the catalogue. Prices are US dollars for a million tokens.</source>
        <translation>数据来自服务器，否则取自模型目录。价格单位为美元/百万 Token。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Context window, in tokens</source>
        <translation>上下文窗口（Token）</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>缓存读取</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>缓存写入</translation>
    </message>
    <message>
        <source>The context window</source>
        <translation>上下文窗口</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
</context>
<context>
    <name>bazilion::ModelStep</name>
    <message>
        <source>Models of the servers that were found</source>
        <translation>已发现的服务器上的模型</translation>
    </message>
    <message>
        <source>Enter an address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>A local server</source>
        <translation>本地服务器</translation>
    </message>
    <message>
        <source>Already running on this computer. No account or key is needed.</source>
        <translation>已在本机运行，无需账号或密钥。</translation>
    </message>
    <message>
        <source>An API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Use a hosted provider. The key is tested now and stored encrypted.</source>
        <translation>使用云端提供商。密钥会立即测试，并加密存储。</translation>
    </message>
    <message>
        <source>A model on this computer</source>
        <translation>本机模型</translation>
    </message>
    <message>
        <source>Download one or open a GGUF file. Bazilion runs it for you.</source>
        <translation>下载模型或打开 GGUF 文件，由 Bazilion 为你运行。</translation>
    </message>
    <message>
        <source>Continue anyway</source>
        <translation>仍然继续</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 has no model. Load one there.</source>
        <translation>%1 没有模型。请先在那里加载一个。</translation>
    </message>
    <message>
        <source>None answers on the usual ports.</source>
        <translation>常用端口上没有服务器响应。</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>No local model was found. Start its server and look again, enter its address, or choose another way.</source>
        <translation>未找到本地模型。请启动其服务器后重新查找、输入地址，或选择其他方式。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bazilion::NewAgentPage</name>
    <message>
        <source>New Agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>reviewer</source>
        <translation>reviewer</translation>
    </message>
    <message>
        <source>Unique in its Team.</source>
        <translation>在团队内不能重名。</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>The Agent works in this Team&apos;s folder.</source>
        <translation>智能体在此团队的文件夹中工作。</translation>
    </message>
    <message>
        <source>Agent template</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>The Agent starts with a copy of its persona files.</source>
        <translation>智能体以该模板人设文件的副本为起点。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Leave it empty to use the template&apos;s.</source>
        <translation>留空则沿用模板的设置。</translation>
    </message>
    <message>
        <source>Create Agent</source>
        <translation>创建智能体</translation>
    </message>
    <message>
        <source>%1 (built in)</source>
        <translation>%1（内置）</translation>
    </message>
</context>
<context>
    <name>bazilion::NewTeamPage</name>
    <message>
        <source>Start from a Team Template</source>
        <translation>从团队模板开始</translation>
    </message>
    <message>
        <source>Agents and a policy that work together from the start.</source>
        <translation>现成的智能体和策略，一开始就能协作。</translation>
    </message>
    <message>
        <source>There is no Team Template.</source>
        <translation>没有团队模板。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Or start empty</source>
        <translation>或从空白开始</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Storefront</source>
        <translation>网上商店</translation>
    </message>
    <message>
        <source>Create Team</source>
        <translation>创建团队</translation>
    </message>
    <message>
        <source>Give the Team a name.</source>
        <translation>请为团队命名。</translation>
    </message>
</context>
<context>
    <name>bazilion::Notice</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>bazilion::NotificationChoices</name>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The start of a message or a command, in desktop notifications</source>
        <translation>在桌面通知中显示消息或命令的开头</translation>
    </message>
</context>
<context>
    <name>bazilion::Notifier</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message numerus="yes">
        <source>%n decision(s) to make</source>
        <translation>
            <numerusform>%n 项待决定</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reports from %n Agent(s)</source>
        <translation>
            <numerusform>来自 %n 个智能体的汇报</numerusform>
        </translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>发给 %1</translation>
    </message>
    <message>
        <source>To %1: %2</source>
        <translation>发给 %1：%2</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>%1 of %2 has reported</source>
        <translation>%2 的 %1 发来了汇报</translation>
    </message>
    <message>
        <source>Your decision was not carried out</source>
        <translation>你的决定未能执行</translation>
    </message>
</context>
<context>
    <name>bazilion::Page</name>
    <message>
        <source>Saved.</source>
        <translation>已保存。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>bazilion::Palette</name>
    <message>
        <source>Search Agents, Teams, pages and actions</source>
        <translation>搜索智能体、团队、页面和操作</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>bazilion::PauseSwitch</name>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Cancels this Team&apos;s running turns, and starts none until you resume.</source>
        <translation>取消此团队运行中的轮次，恢复之前不再开始新轮次。</translation>
    </message>
    <message>
        <source>All Teams are paused. Messages and mail wait until you resume.</source>
        <translation>所有团队已暂停。消息和邮件会等到恢复后处理。</translation>
    </message>
    <message>
        <source>This Team is paused. Messages and mail wait until you resume.</source>
        <translation>此团队已暂停。消息和邮件会等到恢复后处理。</translation>
    </message>
    <message>
        <source>Discard what waits</source>
        <translation>丢弃等待中的内容</translation>
    </message>
    <message>
        <source>Resuming…</source>
        <translation>正在恢复…</translation>
    </message>
    <message>
        <source>Pausing…</source>
        <translation>正在暂停…</translation>
    </message>
    <message>
        <source>Discard every message and mail that waits for this Team&apos;s Agents?</source>
        <translation>丢弃等待此团队智能体处理的所有消息和邮件？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Discarding…</source>
        <translation>正在丢弃…</translation>
    </message>
    <message>
        <source>Nothing was waiting.</source>
        <translation>没有等待中的内容。</translation>
    </message>
    <message>
        <source>Inputs discarded: %1.</source>
        <translation>已丢弃 %1 条输入。</translation>
    </message>
</context>
<context>
    <name>bazilion::PlacementField</name>
    <message>
        <source>It gets the edges that its Agent template names.</source>
        <translation>获得其智能体模板指定的连线。</translation>
    </message>
    <message>
        <source>As its template says</source>
        <translation>按模板设定</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>开放</translation>
    </message>
    <message>
        <source>It talks both ways with you, with every member and with other Teams.</source>
        <translation>可与你、所有成员和其他团队双向通信。</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Nobody can reach it, not even you, until you draw its edges in Policy.</source>
        <translation>在“策略”中为它画出连线之前，谁都无法联系它，包括你。</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>接入方式</translation>
    </message>
</context>
<context>
    <name>bazilion::ProviderForm</name>
    <message>
        <source>my-server</source>
        <translation>my-server</translation>
    </message>
    <message>
        <source>Type a name, or list what the server has</source>
        <translation>输入名称，或列出服务器上的模型</translation>
    </message>
    <message>
        <source>The server&apos;s models</source>
        <translation>服务器上的模型</translation>
    </message>
    <message>
        <source>Agents may use this provider</source>
        <translation>允许智能体使用此提供商</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Agents name a model as name:model.</source>
        <translation>智能体以“名称:模型”的形式指定模型。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>OpenAI Chat Completions, which most servers speak</source>
        <translation>OpenAI Chat Completions（多数服务器支持）</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>A stored key is forgotten if the address moves to another host.</source>
        <translation>如果地址改为其他主机，已存储的密钥会被清除。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models, separated by commas</source>
        <translation>模型（用英文逗号分隔）</translation>
    </message>
    <message>
        <source>Another address</source>
        <translation>其他地址</translation>
    </message>
    <message>
        <source>It is stored encrypted</source>
        <translation>将加密存储</translation>
    </message>
    <message>
        <source>Only if the server asks for one</source>
        <translation>仅在服务器要求时填写</translation>
    </message>
    <message>
        <source>None is stored</source>
        <translation>尚未存储</translation>
    </message>
    <message>
        <source>One is stored. Type another to replace it</source>
        <translation>已存储。输入新密钥可替换</translation>
    </message>
    <message>
        <source>It comes from the service&apos;s environment</source>
        <translation>来自服务的环境变量</translation>
    </message>
    <message>
        <source>The server names no model. Load one there, or type its name.</source>
        <translation>服务器未列出任何模型。请在那里加载一个，或输入模型名称。</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>%1 context</source>
        <translation>%1 上下文</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address, such as http://127.0.0.1:8080/v1.</source>
        <translation>请输入服务器地址，例如 http://127.0.0.1:8080/v1。</translation>
    </message>
    <message>
        <source>Pick one of the models, or type a name.</source>
        <translation>请选择一个模型，或输入名称。</translation>
    </message>
    <message>
        <source>There is already a provider named %1. Choose another name.</source>
        <translation>已有名为 %1 的提供商。请换一个名称。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Asking the model to call a tool. One that has to load may take a minute.</source>
        <translation>正在让模型调用工具。如需先加载模型，可能要等一分钟。</translation>
    </message>
    <message>
        <source>Test passed. %1 answered in %2 s and called a tool correctly.</source>
        <translation>测试通过。%1 在 %2 秒内作答，并正确调用了工具。</translation>
    </message>
    <message>
        <source>%1 answered in %2 s, but did not call its tool. Agents work through tools, so another model may serve better.</source>
        <translation>%1 在 %2 秒内作答，但没有调用工具。智能体靠工具工作，换一个模型可能更合适。</translation>
    </message>
</context>
<context>
    <name>bazilion::ProviderPage</name>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Download or remove models</source>
        <translation>下载或移除模型</translation>
    </message>
    <message>
        <source>Add provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save and test</source>
        <translation>保存并测试</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>清除密钥</translation>
    </message>
    <message>
        <source>Remove provider</source>
        <translation>移除提供商</translation>
    </message>
    <message>
        <source>Forget the stored key?</source>
        <translation>清除已存储的密钥？</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove this provider and its key? Agents that use it cannot answer until they get another model.</source>
        <translation>移除此提供商及其密钥？使用它的智能体在更换模型之前将无法回答。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>bazilion::ProvidersPage</name>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>The servers that your Agents think with.</source>
        <translation>智能体用来思考的服务器。</translation>
    </message>
    <message>
        <source>Add a provider</source>
        <translation>添加提供商</translation>
    </message>
    <message>
        <source>There is no provider yet, so Agents cannot answer.</source>
        <translation>还没有提供商，智能体无法回答。</translation>
    </message>
    <message>
        <source>Any model</source>
        <translation>任意模型</translation>
    </message>
    <message numerus="yes">
        <source>%n model(s)</source>
        <translation>
            <numerusform>%n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Switched off</source>
        <translation>已停用</translation>
    </message>
</context>
<context>
    <name>bazilion::QuestionDetail</name>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待回答</translation>
    </message>
    <message>
        <source>Unless you answer, it goes on by itself %1.</source>
        <translation>若到期（%1）仍未回答，它将自行继续。</translation>
    </message>
    <message>
        <source>It no longer waits for an answer.</source>
        <translation>它已不再等待回答。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1 (recommended)</source>
        <translation>%1（推荐）</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Answer in your own words</source>
        <translation>自行填写回答</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的回答</translation>
    </message>
    <message>
        <source>Answer</source>
        <comment>a verb</comment>
        <translation>回答</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::QueueView</name>
    <message numerus="yes">
        <source>%n more message(s) wait.</source>
        <translation>
            <numerusform>还有 %n 条消息在等待。</numerusform>
        </translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Your message waits for approval</source>
        <translation>你的消息正在等待审批</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Unread mail</source>
        <translation>未读邮件</translation>
    </message>
    <message>
        <source>Continue the last turn</source>
        <translation>继续上一轮次</translation>
    </message>
    <message>
        <source>Compact the conversation</source>
        <translation>压缩对话</translation>
    </message>
    <message>
        <source>Review the conversation for lessons</source>
        <translation>复盘对话，总结经验</translation>
    </message>
    <message>
        <source>Trigger: %1</source>
        <translation>触发器：%1</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Edit this message</source>
        <translation>编辑此消息</translation>
    </message>
    <message>
        <source>Remove this message</source>
        <translation>移除此消息</translation>
    </message>
</context>
<context>
    <name>bazilion::ReadinessView</name>
    <message>
        <source>The sandbox is not ready.</source>
        <translation>沙箱未就绪。</translation>
    </message>
    <message>
        <source>Running a command in the sandbox…</source>
        <translation>正在沙箱中运行命令…</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 已就绪。</translation>
    </message>
    <message>
        <source>%1 is not ready, so protected turns cannot run.</source>
        <translation>%1 未就绪，受保护轮次无法运行。</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
</context>
<context>
    <name>bazilion::RemotePage</name>
    <message>
        <source>Show a sign-in code</source>
        <translation>显示登录码</translation>
    </message>
    <message>
        <source>What it is for, such as CI</source>
        <translation>用途，例如 CI</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>The HTTP API and the phone page listen on this computer alone. To reach them from elsewhere, put a proxy such as Tailscale Serve in front, and give its address as the public origin.</source>
        <translation>HTTP API 和手机页面仅在本机监听。要从别处访问，请在前面加一层代理（如 Tailscale Serve），并把其地址设为公开地址。</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Sign-in code</source>
        <translation>登录码</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>手机</translation>
    </message>
    <message>
        <source>Chat, decide on approvals, answer questions and read results in its browser.</source>
        <translation>在手机浏览器中聊天、审批、回答问题和查看成果。</translation>
    </message>
    <message>
        <source>The code has expired.</source>
        <translation>登录码已过期。</translation>
    </message>
    <message>
        <source>Create a token</source>
        <translation>创建令牌</translation>
    </message>
    <message>
        <source>For 30 days</source>
        <translation>30 天</translation>
    </message>
    <message>
        <source>For a year</source>
        <translation>一年</translation>
    </message>
    <message>
        <source>Until revoked</source>
        <translation>直到吊销</translation>
    </message>
    <message>
        <source>The token&apos;s label</source>
        <translation>令牌的标签</translation>
    </message>
    <message>
        <source>The token&apos;s lifetime</source>
        <translation>令牌的有效期</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Whoever has one can direct your Agents and decide on approvals.</source>
        <translation>任何持有令牌的人都能指挥你的智能体并进行审批。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Off. Give it a port, such as 4321, to switch it on.</source>
        <translation>已关闭。设置端口（例如 4321）即可开启。</translation>
    </message>
    <message>
        <source>Listening at %1 for the proxy at %2. All chat is protected.</source>
        <translation>正在 %1 监听，供 %2 的代理使用。所有聊天均受保护。</translation>
    </message>
    <message>
        <source>Listening at %1. With no public origin, only this computer can connect.</source>
        <translation>正在 %1 监听。未设置公开地址，只有本机可以连接。</translation>
    </message>
    <message>
        <source>Scan it with the phone&apos;s camera. It works once, within 10 minutes.</source>
        <translation>请用手机相机扫描。10 分钟内有效，仅限使用一次。</translation>
    </message>
    <message>
        <source>It works once, within 10 minutes, and only in a browser on this computer. A phone needs the public origin.</source>
        <translation>10 分钟内有效，仅限在本机浏览器中使用一次。手机登录需要公开地址。</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>正在生成登录码…</translation>
    </message>
    <message>
        <source>The phone is signed in.</source>
        <translation>手机已登录。</translation>
    </message>
    <message>
        <source>No tokens yet.</source>
        <translation>还没有令牌。</translation>
    </message>
    <message>
        <source>Last used %1</source>
        <translation>上次使用：%1</translation>
    </message>
    <message>
        <source>Not used yet</source>
        <translation>尚未使用</translation>
    </message>
    <message>
        <source>Expired %1</source>
        <translation>已过期：%1</translation>
    </message>
    <message>
        <source>Expires %1</source>
        <translation>过期时间：%1</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>吊销</translation>
    </message>
    <message>
        <source>Revoke %1</source>
        <translation>吊销 %1</translation>
    </message>
    <message>
        <source>Revoke %1? Whatever uses it is signed out at once.</source>
        <translation>吊销 %1？使用它的设备和程序会立即退出登录。</translation>
    </message>
    <message>
        <source>Revoking…</source>
        <translation>正在吊销…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Copy it now. It is not shown again.
%1</source>
        <translation>请立即复制，之后不会再显示。
%1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>bazilion::ResultsPage</name>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>Open the conversation</source>
        <translation>打开对话</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Delete this file</source>
        <translation>删除此文件</translation>
    </message>
    <message>
        <source>The results could not be read</source>
        <translation>无法读取成果</translation>
    </message>
    <message>
        <source>No results yet</source>
        <translation>还没有成果</translation>
    </message>
    <message>
        <source>Ask an Agent to deliver a file. It stays here as it was, whatever happens to its source.</source>
        <translation>可以让智能体交付文件。无论源文件如何变化，它都会原样保留在这里。</translation>
    </message>
    <message>
        <source>That file is not among the results. It may have been deleted.</source>
        <translation>成果中没有该文件。它可能已被删除。</translation>
    </message>
    <message>
        <source>From %1 %2</source>
        <translation>来自 %1 · %2</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>The preview could not be read</source>
        <translation>无法读取预览</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Delete %1 from the results? This cannot be undone.</source>
        <translation>从成果中删除 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::RouteEdges</name>
    <message>
        <source>Show in policy</source>
        <translation>在策略中显示</translation>
    </message>
    <message>
        <source>Edges on this route</source>
        <translation>此路径上的连线</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1，修订版 %2</translation>
    </message>
    <message>
        <source>Approval required</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>无连线</translation>
    </message>
</context>
<context>
    <name>bazilion::Router</name>
    <message>
        <source>There is no such page</source>
        <translation>页面不存在</translation>
    </message>
    <message>
        <source>Nothing is at %1. It may have been renamed or removed. Choose a page in the sidebar, or press Ctrl+K to search.</source>
        <translation>%1 没有内容，可能已被重命名或移除。请在侧边栏选择页面，或按 Ctrl+K 搜索。</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxBanner</name>
    <message>
        <source>No sandbox is ready, so triggers, Telegram and teammates cannot run. Their work waits.</source>
        <translation>没有就绪的沙箱，触发器、Telegram 和队友无法运行，相关工作正在等待。</translation>
    </message>
    <message>
        <source>Set up a sandbox</source>
        <translation>设置沙箱</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxPage</name>
    <message>
        <source>Readiness</source>
        <translation>就绪状态</translation>
    </message>
    <message>
        <source>A protected turn runs its commands in a sandbox with no network, or not at all.</source>
        <translation>受保护轮次只在没有网络的沙箱中运行命令，否则就不运行。</translation>
    </message>
    <message>
        <source>Boundaries</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>A change applies from the next turn. Each Team can add its own toolchains.</source>
        <translation>更改从下一轮次起生效。每个团队可以添加自己的工具链。</translation>
    </message>
</context>
<context>
    <name>bazilion::SandboxStep</name>
    <message>
        <source>Commands run in a fresh container.</source>
        <translation>命令在全新的容器中运行。</translation>
    </message>
    <message>
        <source>Needs no engine or image, and uses this computer&apos;s own programs.</source>
        <translation>无需引擎或镜像，使用本机已有的程序。</translation>
    </message>
    <message>
        <source>Toolchain folders</source>
        <translation>工具链文件夹</translation>
    </message>
    <message>
        <source>Tick those that your project&apos;s tests need. They are mounted read-only.</source>
        <translation>勾选项目测试所需的文件夹。它们以只读方式挂载。</translation>
    </message>
</context>
<context>
    <name>bazilion::ScheduleEditor</name>
    <message>
        <source>Days and time</source>
        <translation>星期和时间</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Cron</source>
        <translation>Cron</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>This computer&apos;s</source>
        <translation>本机时区</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>时区</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>Cron expression</source>
        <translation>Cron 表达式</translation>
    </message>
    <message>
        <source>Minute, hour, day of month, month, day of week; or @daily.</source>
        <translation>分、时、日、月、星期；或 @daily。</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>In this computer&apos;s time zone.</source>
        <translation>按本机时区。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>星期</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Give the time as hours and minutes, such as 09:00 or 17:30.</source>
        <translation>请按时和分填写时间，例如 09:00 或 17:30。</translation>
    </message>
    <message>
        <source>Pick at least one day.</source>
        <translation>请至少选择一天。</translation>
    </message>
    <message>
        <source>Give the interval as a whole number, 1 or more.</source>
        <translation>间隔必须是不小于 1 的整数。</translation>
    </message>
    <message>
        <source>Give the date and time like this: %1.</source>
        <translation>请按此格式填写日期和时间：%1。</translation>
    </message>
    <message>
        <source>That time has passed. Pick a later one.</source>
        <translation>该时间已过。请选择更晚的时间。</translation>
    </message>
    <message>
        <source>By this computer&apos;s clock:</source>
        <translation>按本机时间：</translation>
    </message>
</context>
<context>
    <name>bazilion::SettingRow</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Dangerous commands</source>
        <translation>危险命令</translation>
    </message>
    <message>
        <source>Sandbox for your own chat</source>
        <translation>你的聊天所用的沙箱</translation>
    </message>
    <message>
        <source>Sandbox for protected work</source>
        <translation>受保护工作所用的沙箱</translation>
    </message>
    <message>
        <source>Docker image</source>
        <translation>Docker 镜像</translation>
    </message>
    <message>
        <source>Public origin</source>
        <translation>公开地址</translation>
    </message>
    <message>
        <source>Running turns</source>
        <translation>同时运行的轮次</translation>
    </message>
    <message>
        <source>Team Policy</source>
        <translation>团队策略</translation>
    </message>
    <message>
        <source>Depth of a mail chain</source>
        <translation>邮件链深度</translation>
    </message>
    <message>
        <source>Length of a mail chain</source>
        <translation>邮件链长度</translation>
    </message>
    <message>
        <source>Days to keep</source>
        <translation>保留天数</translation>
    </message>
    <message>
        <source>Size to keep</source>
        <translation>保留大小</translation>
    </message>
    <message>
        <source>Idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>HTTP port</source>
        <translation>HTTP 端口</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Private addresses</source>
        <translation>内网地址</translation>
    </message>
    <message>
        <source>Brave Search key</source>
        <translation>Brave Search 密钥</translation>
    </message>
    <message>
        <source>SearXNG address</source>
        <translation>SearXNG 地址</translation>
    </message>
    <message>
        <source>Firecrawl key</source>
        <translation>Firecrawl 密钥</translation>
    </message>
    <message>
        <source>Firecrawl address</source>
        <translation>Firecrawl 地址</translation>
    </message>
    <message>
        <source>Bot token</source>
        <translation>机器人令牌</translation>
    </message>
    <message>
        <source>Bot API server</source>
        <translation>Bot API 服务器</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Ask me first</source>
        <translation>先询问我</translation>
    </message>
    <message>
        <source>Set by %1 in the service&apos;s environment. Unset it and restart the service to change it here.</source>
        <translation>由服务的环境变量 %1 设定。取消该变量并重启服务后，才能在此更改。</translation>
    </message>
    <message>
        <source>Set. Type to replace it</source>
        <translation>已设置。输入新值可替换</translation>
    </message>
    <message>
        <source>Whether a dangerous command waits for your decision</source>
        <translation>危险命令是否等待你的决定</translation>
    </message>
    <message>
        <source>The sandbox of local turns</source>
        <translation>本地轮次所用的沙箱</translation>
    </message>
    <message>
        <source>The sandbox of protected turns</source>
        <translation>受保护轮次所用的沙箱</translation>
    </message>
    <message>
        <source>The Docker image of Teams that name none</source>
        <translation>未指定镜像的团队所用的 Docker 镜像</translation>
    </message>
    <message>
        <source>An https:// origin. While it is set, all chat is protected</source>
        <translation>一个 https:// 地址。设置后，所有聊天都受保护</translation>
    </message>
    <message>
        <source>How many turns may run at once</source>
        <translation>最多可以同时运行多少个轮次</translation>
    </message>
    <message>
        <source>Whether Team Policy is enforced</source>
        <translation>是否执行团队策略</translation>
    </message>
    <message>
        <source>How deep a chain of mail may go</source>
        <translation>邮件链最多可以有多深</translation>
    </message>
    <message>
        <source>How many messages a chain of mail may have</source>
        <translation>一条邮件链最多可以有多少条消息</translation>
    </message>
    <message>
        <source>For how many days a turn can be undone</source>
        <translation>轮次在多少天内可以撤销</translation>
    </message>
    <message>
        <source>How many MiB of changed files each Team keeps</source>
        <translation>每个团队保留多少 MiB 的已更改文件</translation>
    </message>
    <message>
        <source>Seconds after which an unused browser or MCP server stops</source>
        <translation>浏览器或 MCP 服务器闲置多少秒后停止</translation>
    </message>
    <message>
        <source>The port of the HTTP API, on this computer alone</source>
        <translation>HTTP API 的端口，仅限本机</translation>
    </message>
    <message>
        <source>Whether Agents get a browser while you chat with them</source>
        <translation>与你聊天时，智能体是否可以使用浏览器</translation>
    </message>
    <message>
        <source>Whether the browser and web_fetch may reach this computer and its network in local turns</source>
        <translation>在本地轮次中，浏览器和 web_fetch 是否可以访问本机及其所在网络</translation>
    </message>
    <message>
        <source>Lets web_search use Brave Search</source>
        <translation>让 web_search 使用 Brave Search</translation>
    </message>
    <message>
        <source>A SearXNG server for web_search, with its JSON format on</source>
        <translation>供 web_search 使用的 SearXNG 服务器，需开启 JSON 格式</translation>
    </message>
    <message>
        <source>Lets web_fetch hand pages that need scripts to Firecrawl</source>
        <translation>让 web_fetch 把需要脚本的页面交给 Firecrawl</translation>
    </message>
    <message>
        <source>The address of Firecrawl. A server of your own needs no key</source>
        <translation>Firecrawl 的地址。自建服务器无需密钥</translation>
    </message>
    <message>
        <source>The token of your Telegram bot</source>
        <translation>你的 Telegram 机器人的令牌</translation>
    </message>
    <message>
        <source>The address of Telegram&apos;s Bot API server</source>
        <translation>Telegram Bot API 服务器的地址</translation>
    </message>
</context>
<context>
    <name>bazilion::SettingsTab</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>提供商</translation>
    </message>
    <message>
        <source>Local models</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Browser Automation</source>
        <translation>浏览器自动化</translation>
    </message>
    <message>
        <source>MCP</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Remote access</source>
        <translation>远程访问</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
</context>
<context>
    <name>bazilion::SetupPage</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>What your Agents think with</source>
        <translation>智能体用什么思考</translation>
    </message>
    <message>
        <source>Pick a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Your Agents start with this one. Each can be given its own later.</source>
        <translation>智能体先使用这个模型，以后可以分别指定。</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Where the Team works</source>
        <translation>团队在哪里工作</translation>
    </message>
    <message>
        <source>Pick a project folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>Your first Team works here. You can add more Teams later.</source>
        <translation>你的第一个团队在这里工作。以后可以添加更多团队。</translation>
    </message>
    <message>
        <source>Team Template</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Who is on the Team</source>
        <translation>团队里有谁</translation>
    </message>
    <message>
        <source>Pick a Team Template</source>
        <translation>选择团队模板</translation>
    </message>
    <message>
        <source>You chat with its lead, who hands work to the others along the Team&apos;s policy.</source>
        <translation>你与负责人聊天，它会按团队策略把工作交给其他成员。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Where unattended work runs</source>
        <translation>无人值守的工作在哪里运行</translation>
    </message>
    <message>
        <source>Pick a sandbox</source>
        <translation>选择沙箱</translation>
    </message>
    <message>
        <source>Teammates and triggers need it. You can start chatting before it is ready.</source>
        <translation>队友和触发器需要沙箱。沙箱就绪之前，你也可以开始聊天。</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Keep the Team available</source>
        <translation>让团队随时待命</translation>
    </message>
    <message>
        <source>The service costs next to nothing while it rests.</source>
        <translation>服务空闲时几乎不占资源。</translation>
    </message>
    <message>
        <source>About two minutes. You can change all of this later in Settings.</source>
        <translation>大约需要两分钟。以后都可以在“设置”中更改。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Start chatting</source>
        <translation>开始聊天</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>A folder of its own</source>
        <translation>专用文件夹</translation>
    </message>
    <message>
        <source>Making your Team…</source>
        <translation>正在创建团队…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
</context>
<context>
    <name>bazilion::SharedTextEditor</name>
    <message>
        <source>The saved version</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>两者都保留</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>Take this one</source>
        <translation>采用此版本</translation>
    </message>
    <message>
        <source>Adds the lines of this version that yours lacks.</source>
        <translation>把此版本中有而你的文本中没有的行添加进来。</translation>
    </message>
    <message>
        <source>Your next save replaces this version.</source>
        <translation>你下次保存时会替换此版本。</translation>
    </message>
    <message>
        <source>Replaces your text. Ctrl+Z brings it back.</source>
        <translation>替换你的文本。按 Ctrl+Z 可找回。</translation>
    </message>
    <message>
        <source>%1 saved this while you were editing</source>
        <translation>在你编辑期间，%1 保存了此内容</translation>
    </message>
    <message>
        <source>This was saved while you were editing</source>
        <translation>在你编辑期间，此内容已在别处保存</translation>
    </message>
    <message>
        <source>%1 of %2 bytes</source>
        <translation>%1 / %2 字节</translation>
    </message>
    <message>
        <source>Too long: %1</source>
        <translation>过长：%1</translation>
    </message>
    <message>
        <source>Saved · %1</source>
        <translation>已保存 · %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Not saved. Your text is kept. %1</source>
        <translation>未保存。你的文本已保留。%1</translation>
    </message>
</context>
<context>
    <name>bazilion::Sidebar</name>
    <message>
        <source>Attention</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Teams and Agents</source>
        <translation>团队和智能体</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Ctrl K</source>
        <translation>Ctrl K</translation>
    </message>
    <message>
        <source>Add a Team or an Agent</source>
        <translation>添加团队或智能体</translation>
    </message>
    <message>
        <source>New Agent</source>
        <translation>新建智能体</translation>
    </message>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Team from a template</source>
        <translation>从模板创建团队</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Add an Agent</source>
        <translation>添加智能体</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connected · sandbox ready</source>
        <translation>已连接 · 沙箱就绪</translation>
    </message>
    <message>
        <source>Connected · no sandbox</source>
        <translation>已连接 · 无沙箱</translation>
    </message>
</context>
<context>
    <name>bazilion::SkillPicker</name>
    <message>
        <source>All installed skills</source>
        <translation>所有已安装的技能</translation>
    </message>
    <message>
        <source>Only those ticked here</source>
        <translation>仅此处勾选的技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Manage skills</source>
        <translation>管理技能</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>未安装。</translation>
    </message>
    <message>
        <source>No skill is installed.</source>
        <translation>未安装任何技能。</translation>
    </message>
</context>
<context>
    <name>bazilion::SkillsPage</name>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>The skill&apos;s instructions</source>
        <translation>技能的指令</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Remove this skill</source>
        <translation>移除此技能</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>A zip file…</source>
        <translation>zip 文件…</translation>
    </message>
    <message>
        <source>Remove %1 and its files? No Agent will have it.</source>
        <translation>移除 %1 及其文件？所有智能体都将失去此技能。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>The skills could not be read</source>
        <translation>无法读取技能</translation>
    </message>
    <message>
        <source>Does not load</source>
        <translation>无法加载</translation>
    </message>
    <message>
        <source>Has warnings</source>
        <translation>有警告</translation>
    </message>
    <message>
        <source>No skills yet</source>
        <translation>还没有技能</translation>
    </message>
    <message>
        <source>A skill is a folder with a SKILL.md: instructions that an Agent reads when a task calls for them. Import a folder or a zip file.</source>
        <translation>技能是含有 SKILL.md 的文件夹，智能体会在任务需要时读取其中的指令。可导入文件夹或 zip 文件。</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>SKILL.md, line %1: %2</source>
        <translation>SKILL.md 第 %1 行：%2</translation>
    </message>
    <message>
        <source>No Agent gets it until that is mended.</source>
        <translation>修复之前，智能体无法使用它。</translation>
    </message>
    <message>
        <source>Import skills</source>
        <translation>导入技能</translation>
    </message>
    <message>
        <source>Zip files (*.zip);;All files (*)</source>
        <translation>Zip 文件 (*.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>A skill of the same name is installed. Replace it?</source>
        <translation>已安装同名技能。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Imported %1. Read the warnings before an Agent uses it.</source>
        <translation>已导入 %1。请在智能体使用它之前阅读警告。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamPage</name>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Delete Team</source>
        <translation>删除团队</translation>
    </message>
    <message>
        <source>A linked project. Bazilion never deletes it.</source>
        <translation>关联的项目。Bazilion 绝不会删除它。</translation>
    </message>
    <message>
        <source>A folder of its own, which Bazilion keeps.</source>
        <translation>由 Bazilion 管理的专用文件夹。</translation>
    </message>
    <message>
        <source>Only an empty Team can be deleted. Move or delete its members first, the archived ones too.</source>
        <translation>只能删除空团队。请先移走或删除其成员，包括已归档的成员。</translation>
    </message>
    <message>
        <source>Delete this Team? The project&apos;s folder stays as it is.</source>
        <translation>删除此团队？项目文件夹保持不变。</translation>
    </message>
    <message>
        <source>Delete this Team, and its folder with every file in it?</source>
        <translation>删除此团队，以及它的文件夹和其中的所有文件？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamSandboxPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save and run</source>
        <translation>保存并运行</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>What the sandbox holds</source>
        <translation>沙箱的内容</translation>
    </message>
    <message>
        <source>It has no network, so a project&apos;s tools have to be inside.</source>
        <translation>沙箱没有网络，项目所需的工具必须已在其中。</translation>
    </message>
    <message>
        <source>Docker image</source>
        <translation>Docker 镜像</translation>
    </message>
    <message>
        <source>Leave it empty to use the default. Bubblewrap uses no image.</source>
        <translation>留空则使用默认值。Bubblewrap 不使用镜像。</translation>
    </message>
    <message>
        <source>Toolchain folders</source>
        <translation>工具链文件夹</translation>
    </message>
    <message>
        <source>Ticked folders are mounted read-only.</source>
        <translation>勾选的文件夹以只读方式挂载。</translation>
    </message>
    <message>
        <source>Another folder, such as /opt/node</source>
        <translation>其他文件夹，例如 /opt/node</translation>
    </message>
    <message>
        <source>Another toolchain folder</source>
        <translation>其他工具链文件夹</translation>
    </message>
    <message>
        <source>Try a command</source>
        <translation>试运行命令</translation>
    </message>
    <message>
        <source>Run the project&apos;s tests as an Agent would in a protected turn.</source>
        <translation>像智能体在受保护轮次中那样运行项目的测试。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Name a folder that exists, or find it with Browse.</source>
        <translation>请填写已存在的文件夹，或点击“浏览”查找。</translation>
    </message>
    <message>
        <source>Running in the sandbox…</source>
        <translation>正在沙箱中运行…</translation>
    </message>
    <message>
        <source>The sandbox works. Type a command to try it there.</source>
        <translation>沙箱运行正常。输入命令即可试运行。</translation>
    </message>
    <message>
        <source>It ended with exit code %1.</source>
        <translation>已结束，退出码为 %1。</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>运行超时。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamSource</name>
    <message>
        <source>Compare with source</source>
        <translation>与来源比较</translation>
    </message>
    <message>
        <source>Open template</source>
        <translation>打开模板</translation>
    </message>
    <message>
        <source>Save as template</source>
        <translation>另存为模板</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1，修订版 %2</translation>
    </message>
    <message>
        <source>No member came from a Team Template. Save this Team as one to use it again.</source>
        <translation>没有成员来自团队模板。将此团队另存为模板即可重复使用。</translation>
    </message>
    <message>
        <source>Spawned from %1.</source>
        <translation>由 %1 生成。</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Its members and edges are as they were spawned.</source>
        <translation>成员和连线与生成时一致。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamStep</name>
    <message>
        <source>One Agent</source>
        <translation>单个智能体</translation>
    </message>
    <message>
        <source>It works alone, and chat with it needs no sandbox.</source>
        <translation>它独自工作，与它聊天无需沙箱。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Daily budget</source>
        <translation>每日预算</translation>
    </message>
    <message>
        <source>At either limit the Team&apos;s work is parked until midnight. An empty field is no limit.</source>
        <translation>达到任一上限后，团队的工作会搁置到午夜。留空表示不限。</translation>
    </message>
    <message>
        <source>Give the Agent a name.</source>
        <translation>请为智能体命名。</translation>
    </message>
</context>
<context>
    <name>bazilion::TeamTab</name>
    <message>
        <source>Activity</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>成果</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用量</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙箱</translation>
    </message>
</context>
<context>
    <name>bazilion::TelegramPage</name>
    <message>
        <source>Show a pairing code</source>
        <translation>显示配对码</translation>
    </message>
    <message>
        <source>Unpair</source>
        <translation>取消配对</translation>
    </message>
    <message>
        <source>1. Make a bot</source>
        <translation>1. 创建机器人</translation>
    </message>
    <message>
        <source>In Telegram, send /newbot to @BotFather, and paste the token that it answers with.</source>
        <translation>在 Telegram 中向 @BotFather 发送 /newbot，然后粘贴它回复的令牌。</translation>
    </message>
    <message>
        <source>3. Pick your Agents</source>
        <translation>3. 选择智能体</translation>
    </message>
    <message>
        <source>In the private chat, send /talk. For a topic per Agent, make the bot an administrator of a group with Topics, and send /topics there. Its members read along. Every turn is protected.</source>
        <translation>在私聊中发送 /talk。如需每个智能体一个话题，请将机器人设为已开启“话题”的群组的管理员，并在群组中发送 /topics。群成员都能看到内容。所有轮次均受保护。</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>正在询问服务…</translation>
    </message>
    <message>
        <source>2. Pair your account</source>
        <translation>2. 配对你的账号</translation>
    </message>
    <message>
        <source>The bot hears one account, and ignores everyone else.</source>
        <translation>机器人只听从一个账号，忽略其他所有人。</translation>
    </message>
    <message>
        <source>Open the link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Scan this with your phone, or send the bot this code:</source>
        <translation>用手机扫描，或向机器人发送此配对码：</translation>
    </message>
    <message>
        <source>Making a code…</source>
        <translation>正在生成登录码…</translation>
    </message>
    <message>
        <source>The bot forgets you, its chats and the messages that wait to be sent.</source>
        <translation>机器人将清除你的配对、它的聊天以及待发送的消息。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Chat with your Agents, and decide on what waits, from your phone.</source>
        <translation>在手机上与智能体聊天，并处理等待中的事项。</translation>
    </message>
    <message>
        <source>Telegram is paused. Nothing is received or sent.</source>
        <translation>Telegram 已暂停，不会收发任何消息。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>@%1 is online.</source>
        <translation>@%1 已在线。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>In the outbox: %1.</source>
        <translation>发件箱中有 %1 条。</translation>
    </message>
    <message>
        <source>Paired with %1, %2.</source>
        <translation>已与 %1 配对（%2）。</translation>
    </message>
    <message>
        <source>Nobody is paired yet.</source>
        <translation>尚未配对。</translation>
    </message>
    <message>
        <source>It works once, until %1. Whoever sends it becomes the owner.</source>
        <translation>仅限使用一次，有效期至 %1。谁发送它，谁就成为所有者。</translation>
    </message>
    <message>
        <source>Private chat</source>
        <translation>私聊</translation>
    </message>
    <message>
        <source>A topic in %1</source>
        <translation>%1 中的话题</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatePage</name>
    <message>
        <source>Code reviewer</source>
        <translation>代码审查员</translation>
    </message>
    <message>
        <source>New Agent template</source>
        <translation>新建智能体模板</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Create template</source>
        <translation>创建模板</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>SOUL.md and IDENTITY.md get a default if you leave them empty.</source>
        <translation>SOUL.md 和 IDENTITY.md 留空时使用默认内容。</translation>
    </message>
    <message>
        <source>Agents that were made from this template do not follow its changes.</source>
        <translation>已由此模板创建的智能体不会随模板更改。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>That of the default template</source>
        <translation>与默认模板相同</translation>
    </message>
    <message>
        <source>Undo all edits</source>
        <translation>撤销所有修改</translation>
    </message>
    <message>
        <source>Delete template</source>
        <translation>删除模板</translation>
    </message>
    <message>
        <source>Give the template a name.</source>
        <translation>请为模板命名。</translation>
    </message>
    <message>
        <source>Return this template to how it came? Agents that were made from it stay as they are.</source>
        <translation>将此模板还原为初始状态？由它创建的智能体保持不变。</translation>
    </message>
    <message>
        <source>Delete this template and its files? Agents that were made from it stay.</source>
        <translation>删除此模板及其文件？由它创建的智能体会保留。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatesPage</name>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>A model and a persona that new Agents start from.</source>
        <translation>新智能体的初始模型和人设。</translation>
    </message>
    <message>
        <source>New template</source>
        <translation>新建模板</translation>
    </message>
    <message>
        <source>There is no Agent template yet.</source>
        <translation>还没有智能体模板。</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>The members of the built-in Team Templates. You can edit them, and undo that.</source>
        <translation>内置团队模板的成员。你可以修改它们，也可以撤销修改。</translation>
    </message>
    <message>
        <source>There is no built-in template.</source>
        <translation>没有内置模板。</translation>
    </message>
</context>
<context>
    <name>bazilion::TemplatesTab</name>
    <message>
        <source>Templates</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
</context>
<context>
    <name>bazilion::TextView</name>
    <message>
        <source>Image, not loaded: %1</source>
        <translation>图片（未加载）：%1</translation>
    </message>
</context>
<context>
    <name>bazilion::ToolchainList</name>
    <message>
        <source>No toolchain folder was found in your home folder.</source>
        <translation>在你的主文件夹中未找到工具链文件夹。</translation>
    </message>
</context>
<context>
    <name>bazilion::ToolsPage</name>
    <message>
        <source>Sandbox settings</source>
        <translation>沙箱设置</translation>
    </message>
    <message>
        <source>What this Agent can touch</source>
        <translation>此智能体能接触什么</translation>
    </message>
    <message>
        <source>How a turn starts decides its tools, and where its commands run.</source>
        <translation>轮次的发起方式决定了可用的工具和命令的运行位置。</translation>
    </message>
    <message>
        <source>Integrations</source>
        <translation>集成</translation>
    </message>
    <message>
        <source>Which MCP servers and tools it gets when you chat.</source>
        <translation>你与它聊天时，它可以使用哪些 MCP 服务器和工具。</translation>
    </message>
    <message>
        <source>Reading the tools…</source>
        <translation>正在读取工具…</translation>
    </message>
    <message>
        <source>When you chat</source>
        <translation>与你聊天时</translation>
    </message>
    <message>
        <source>From Telegram</source>
        <translation>来自 Telegram</translation>
    </message>
    <message>
        <source>Unattended work</source>
        <translation>无人值守的工作</translation>
    </message>
    <message>
        <source>Credentials: %1</source>
        <translation>凭据：%1</translation>
    </message>
    <message>
        <source>%1, offered</source>
        <translation>%1，可用</translation>
    </message>
    <message>
        <source>%1, not offered</source>
        <translation>%1，不可用</translation>
    </message>
</context>
<context>
    <name>bazilion::Transcript</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
</context>
<context>
    <name>bazilion::TrayIcon</name>
    <message>
        <source>Not connected to the service</source>
        <translation>未连接到服务</translation>
    </message>
    <message>
        <source>All Teams are paused</source>
        <translation>所有团队已暂停</translation>
    </message>
    <message>
        <source>No Agent is working</source>
        <translation>没有智能体在工作</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s) working</source>
        <translation>
            <numerusform>%n 个智能体正在工作</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 more in Attention</source>
        <translation>“待处理”中还有 %1 项</translation>
    </message>
    <message>
        <source>Start the service</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Pause all Teams</source>
        <translation>暂停所有团队</translation>
    </message>
    <message>
        <source>Resume all Teams</source>
        <translation>恢复所有团队</translation>
    </message>
    <message>
        <source>Open Bazilion</source>
        <translation>打开 Bazilion</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for your attention</source>
        <translation>
            <numerusform>%n 项等你处理</numerusform>
        </translation>
    </message>
    <message>
        <source>The Teams were not paused</source>
        <translation>未能暂停团队</translation>
    </message>
    <message>
        <source>The Teams were not resumed</source>
        <translation>未能恢复团队</translation>
    </message>
</context>
<context>
    <name>bazilion::TriggerFormPage</name>
    <message>
        <source>Send its reply to Telegram too</source>
        <translation>同时将回复发送到 Telegram</translation>
    </message>
    <message>
        <source>Create trigger</source>
        <translation>创建触发器</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Edit trigger</source>
        <translation>编辑触发器</translation>
    </message>
    <message>
        <source>Summarise yesterday&apos;s commits, and tell me what needs a look.</source>
        <translation>总结昨天的提交，并告诉我哪些需要关注。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Each time starts a new conversation, in a protected turn. A reply of NO_REPLY stays silent.</source>
        <translation>每次触发都会在受保护轮次中开始新对话。回复为 NO_REPLY 时不会提醒。</translation>
    </message>
    <message>
        <source>There is no such trigger. It may have been deleted.</source>
        <translation>此触发器不存在。它可能已被删除。</translation>
    </message>
    <message>
        <source>Write the message that the Agent gets each time.</source>
        <translation>请填写每次发给智能体的消息。</translation>
    </message>
</context>
<context>
    <name>bazilion::TriggersPage</name>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>New trigger</source>
        <translation>新建触发器</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Run now</source>
        <translation>立即运行</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Delete this trigger</source>
        <translation>删除此触发器</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Delete this trigger and its history? Its conversations stay.</source>
        <translation>删除此触发器及其历史？它的对话会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The triggers could not be read</source>
        <translation>无法读取触发器</translation>
    </message>
    <message>
        <source>Next time: %1</source>
        <translation>下次：%1</translation>
    </message>
    <message>
        <source>Its time has passed</source>
        <translation>时间已过</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>No triggers yet</source>
        <translation>还没有触发器</translation>
    </message>
    <message>
        <source>A trigger sends this Agent a message on a schedule, also while this window is closed.</source>
        <translation>触发器按计划向此智能体发送消息，即使此窗口已关闭。</translation>
    </message>
    <message>
        <source>%1 · Replies go to Telegram too</source>
        <translation>%1 · 回复同时发送到 Telegram</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>It has not fired yet.</source>
        <translation>尚未触发过。</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>手动</translation>
    </message>
    <message>
        <source>for %1 due times</source>
        <translation>合并了 %1 次触发</translation>
    </message>
    <message>
        <source>%1 tries</source>
        <translation>尝试了 %1 次</translation>
    </message>
</context>
<context>
    <name>bazilion::TurnBadge</name>
    <message>
        <source>Protected turn</source>
        <translation>受保护轮次</translation>
    </message>
    <message>
        <source>Local turn</source>
        <translation>本地轮次</translation>
    </message>
    <message>
        <source>Commands run on this computer, with your rights.</source>
        <translation>命令以你的权限在本机运行。</translation>
    </message>
    <message>
        <source>Commands run in the %1 sandbox.</source>
        <translation>命令在 %1 沙箱中运行。</translation>
    </message>
</context>
<context>
    <name>bazilion::UsageChart</name>
    <message>
        <source>Chart of each day&apos;s usage</source>
        <translation>每日用量图表</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
</context>
<context>
    <name>bazilion::UsageView</name>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Usage of the last 30 days</source>
        <translation>最近 30 天的用量</translation>
    </message>
    <message>
        <source>No model has been called in the last 30 days.</source>
        <translation>最近 30 天没有调用过模型。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <translation>最近 30 天</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>按天</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>%1 tokens are of models with no price, and are not in the cost.</source>
        <translation>有 %1 Token 来自未设价格的模型，未计入费用。</translation>
    </message>
    <message>
        <source>%1 tokens are estimates, since their server gave no count or a wrong one.</source>
        <translation>有 %1 Token 为估算值，因为服务器未提供计数或计数有误。</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n 次调用</numerusform>
        </translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 Token</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Canvas</name>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>N selects the next node and E the next edge. The matrix shows the same edges as a table.</source>
        <translation>按 N 选择下一个节点，按 E 选择下一条连线。矩阵以表格形式显示相同的连线。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignFromTeamPage</name>
    <message>
        <source>Each Agent becomes a slot with its name, model and reasoning, and each saved edge keeps its posture. Conversations, memory and edits to an Agent&apos;s own files stay with the Team.</source>
        <translation>每个智能体会成为一个席位，保留名称、模型和推理强度；每条已保存的连线保留其放行方式。对话、记忆以及对智能体私有文件的修改仍留在团队中。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Save as a Team Template</source>
        <translation>另存为团队模板</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>另存为模板</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignListPage</name>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message>
        <source>A roster and its policy, ready to spawn as a Team.</source>
        <translation>一份名册及其策略，可直接生成团队。</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>新建团队模板</translation>
    </message>
    <message>
        <source>There is no Team Template yet.</source>
        <translation>还没有团队模板。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>Built in · %1</source>
        <translation>内置 · %1</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>导入文件…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignPage</name>
    <message>
        <source>Roster</source>
        <translation>名册</translation>
    </message>
    <message>
        <source>Drag an Agent template here, or double-click one, to make the first slot.</source>
        <translation>将智能体模板拖到这里，或双击一个模板，创建第一个席位。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>With its Agent templates…</source>
        <translation>包含智能体模板…</translation>
    </message>
    <message>
        <source>Roster and policy alone…</source>
        <translation>仅名册和策略…</translation>
    </message>
    <message>
        <source>More about the Team Template</source>
        <translation>更多团队模板操作</translation>
    </message>
    <message>
        <source>Roster and policy</source>
        <translation>名册和策略</translation>
    </message>
    <message>
        <source>Name and starting context</source>
        <translation>名称和初始上下文</translation>
    </message>
    <message>
        <source>Spawned Teams</source>
        <translation>已生成的团队</translation>
    </message>
    <message>
        <source>Product team</source>
        <translation>产品团队</translation>
    </message>
    <message>
        <source>Starting USER.md</source>
        <translation>初始 USER.md</translation>
    </message>
    <message>
        <source>What a new Team&apos;s Agents know about you and the project from their first turn.</source>
        <translation>新团队的智能体从第一个轮次起就知道的、关于你和项目的信息。</translation>
    </message>
    <message>
        <source>%L1 bytes. Shorten it to %L2 to save it.</source>
        <translation>%L1 字节。缩短到 %L2 字节才能保存。</translation>
    </message>
    <message>
        <source>%L1 of %L2 bytes</source>
        <translation>%L1 / %L2 字节</translation>
    </message>
    <message>
        <source>Later edits to this template do not reach them.</source>
        <translation>以后对此模板的修改不会影响它们。</translation>
    </message>
    <message>
        <source>No Team has been spawned from it.</source>
        <translation>尚未由它生成任何团队。</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>New Team Template</source>
        <translation>新建团队模板</translation>
    </message>
    <message>
        <source>Team Templates</source>
        <translation>团队模板</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n 个智能体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with approval</source>
        <translation>%1 条需要审批</translation>
    </message>
    <message>
        <source>No unsaved changes</source>
        <translation>没有未保存的更改</translation>
    </message>
    <message>
        <source>Spawn revision %1…</source>
        <translation>用修订版 %1 生成…</translation>
    </message>
    <message>
        <source>Clone…</source>
        <translation>克隆…</translation>
    </message>
    <message>
        <source>Import a file as a revision…</source>
        <translation>将文件导入为修订版…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export the saved Team Template</source>
        <translation>导出已保存的团队模板</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>克隆</translation>
    </message>
    <message>
        <source>The copy starts from the saved revision, and has a history of its own.</source>
        <translation>副本以已保存的修订版为起点，并有自己的历史。</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>Delete this Team Template with its history? Teams that were spawned from it stay.</source>
        <translation>删除此团队模板及其历史？由它生成的团队会保留。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::DesignStore</name>
    <message>
        <source>Give the Team Template a name.</source>
        <translation>请为团队模板命名。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Editor</name>
    <message>
        <source>Roster</source>
        <translation>名册</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>As it was saved</source>
        <translation>保存时的状态</translation>
    </message>
    <message>
        <source>As a change from revision %1</source>
        <translation>相对于修订版 %1 的更改</translation>
    </message>
    <message>
        <source>Back to editing</source>
        <translation>返回编辑</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Changed elsewhere</source>
        <translation>已在别处更改</translation>
    </message>
    <message>
        <source>Your draft of revision %1 is kept</source>
        <translation>你基于修订版 %1 的草稿已保留</translation>
    </message>
    <message>
        <source>Apply over revision %1…</source>
        <translation>应用到修订版 %1…</translation>
    </message>
    <message>
        <source>Unsaved draft</source>
        <translation>未保存的草稿</translation>
    </message>
    <message>
        <source>It is kept until the service is back</source>
        <translation>草稿会保留到服务恢复</translation>
    </message>
    <message>
        <source>%1 since revision %2</source>
        <translation>自修订版 %2 以来：%1</translation>
    </message>
    <message>
        <source>Review and save</source>
        <translation>检查并保存</translation>
    </message>
    <message>
        <source>The graph cannot be read</source>
        <translation>无法读取关系图</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The positions were not stored. %1</source>
        <translation>位置未保存。%1</translation>
    </message>
    <message>
        <source>Save as revision %1</source>
        <translation>保存为修订版 %1</translation>
    </message>
    <message>
        <source>Teams that were spawned from it stay as they are.</source>
        <translation>由它生成的团队保持不变。</translation>
    </message>
    <message>
        <source>It applies at once, also to mail that is still unread.</source>
        <translation>立即生效，对尚未读取的邮件同样适用。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Revision %1 was saved elsewhere</source>
        <translation>修订版 %1 已在别处保存</translation>
    </message>
    <message>
        <source>Your draft is kept. Applying it makes its edits over revision %1, and saves nothing yet. Where both changed the same thing, your draft counts.</source>
        <translation>你的草稿已保留。应用草稿会把其中的修改叠加到修订版 %1 上，但暂不保存。双方更改了同一处时，以你的草稿为准。</translation>
    </message>
    <message>
        <source>What changed since revision %1</source>
        <translation>自修订版 %1 以来的更改</translation>
    </message>
    <message>
        <source>What your draft would then change</source>
        <translation>你的草稿随后将做的更改</translation>
    </message>
    <message>
        <source>Apply the draft</source>
        <translation>应用草稿</translation>
    </message>
    <message>
        <source>It comes back as revision %1, and the history stays.</source>
        <translation>它将还原为修订版 %1，历史会保留。</translation>
    </message>
    <message>
        <source>Edges of Agents that have left the Team are left out.</source>
        <translation>不包含已离开团队的智能体的连线。</translation>
    </message>
    <message>
        <source>Restore revision %1</source>
        <translation>还原修订版 %1</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>还原</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Gestures</name>
    <message>
        <source>Drag to another node to make an edge. With Shift, it requires approval.</source>
        <translation>拖到另一个节点即可创建连线。按住 Shift 则该连线需要审批。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::HeldCard</name>
    <message>
        <source>Approve once</source>
        <translation>批准一次</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>1 of %1</source>
        <translation>第 1 项，共 %1 项</translation>
    </message>
    <message>
        <source>A request to continue.</source>
        <translation>请求继续。</translation>
    </message>
    <message>
        <source>Read it all</source>
        <translation>阅读全文</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::HistoryPanel</name>
    <message>
        <source>Revisions</source>
        <translation>修订版</translation>
    </message>
    <message>
        <source>Close the history</source>
        <translation>关闭历史</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>已创建</translation>
    </message>
    <message>
        <source>Created from %1</source>
        <translation>由 %1 创建</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Restored revision %1</source>
        <translation>还原了修订版 %1</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Spawned %1</source>
        <translation>生成了 %1</translation>
    </message>
    <message>
        <source>Spawned from %1</source>
        <translation>由 %1 生成</translation>
    </message>
    <message>
        <source>%1 moved in</source>
        <translation>%1 已移入</translation>
    </message>
    <message>
        <source>%1 moved out</source>
        <translation>%1 已移出</translation>
    </message>
    <message>
        <source>Deleted %1</source>
        <translation>删除了 %1</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>添加了 %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>移除了 %1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>更改了 %1</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>修订版 %1</translation>
    </message>
    <message>
        <source>Revision %1 (current)</source>
        <translation>修订版 %1（当前）</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Legend</name>
    <message>
        <source>A allows · R requires approval · Delete removes</source>
        <translation>A 允许 · R 需要审批 · Delete 移除</translation>
    </message>
    <message>
        <source>%1 · Space or a double click cycles</source>
        <translation>%1 · 空格或双击切换</translation>
    </message>
    <message>
        <source>In this draft</source>
        <translation>草稿中的更改</translation>
    </message>
    <message>
        <source>Drag from a handle to make an edge</source>
        <translation>从连接点拖动即可创建连线</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Matrix</name>
    <message>
        <source>No route</source>
        <translation>无路径</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Rows send and columns receive. A allows, R requires approval, Delete removes, and Space goes through the three.</source>
        <translation>行是发送方，列是接收方。按 A 允许，按 R 要求审批，按 Delete 移除，按空格在三者间切换。</translation>
    </message>
    <message>
        <source>From ↓   To →</source>
        <translation>发送方 ↓   接收方 →</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Model</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>外部</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::PolicyPage</name>
    <message>
        <source>This Team has no Agent yet.
Spawn one under Members, and connect it here.</source>
        <translation>此团队还没有智能体。
请在“成员”中生成一个，再到这里连线。</translation>
    </message>
    <message>
        <source>More about the policy</source>
        <translation>更多策略操作</translation>
    </message>
    <message>
        <source>Export the policy…</source>
        <translation>导出策略…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export the policy</source>
        <translation>导出策略</translation>
    </message>
    <message>
        <source>Import a policy…</source>
        <translation>导入策略…</translation>
    </message>
    <message>
        <source>Import a policy</source>
        <translation>导入策略</translation>
    </message>
    <message>
        <source>Compare with its template…</source>
        <translation>与模板比较…</translation>
    </message>
    <message>
        <source>Save this Team as a template…</source>
        <translation>将此团队另存为模板…</translation>
    </message>
    <message>
        <source>Policy enforced · revision %1</source>
        <translation>策略执行中 · 修订版 %1</translation>
    </message>
    <message>
        <source>Not enforced · revision %1</source>
        <translation>未执行 · 修订版 %1</translation>
    </message>
    <message>
        <source>Enforcement is off: no edge is consulted, and every message passes.</source>
        <translation>策略执行已关闭：不检查任何连线，所有消息都会放行。</translation>
    </message>
    <message>
        <source>The service&apos;s environment sets %1. Restart the service without it.</source>
        <translation>服务的环境中设置了 %1。请去掉它后重启服务。</translation>
    </message>
    <message>
        <source>Turn it on</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Turning it on…</source>
        <translation>正在开启…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Compared with its template</source>
        <translation>与模板的比较</translation>
    </message>
    <message>
        <source>How the saved Team differs from what was spawned.</source>
        <translation>已保存的团队与生成时的差异。</translation>
    </message>
    <message>
        <source>The file&apos;s edges replace those of revision %1.</source>
        <translation>文件中的连线将替换修订版 %1 的连线。</translation>
    </message>
    <message>
        <source>The file was made from another revision, so it may undo later changes.</source>
        <translation>此文件基于另一个修订版，可能会撤销之后的更改。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::PolicyStore</name>
    <message>
        <source>%1 (left)</source>
        <translation>%1（已离开）</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::ReplayPanel</name>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation>最近 7 天</translation>
    </message>
    <message>
        <source>Change an edge to see which attempts would have been decided differently.</source>
        <translation>更改一条连线，看看哪些通信尝试会得到不同的判定。</translation>
    </message>
    <message>
        <source>There was no attempt in the last 7 days to decide again.</source>
        <translation>最近 7 天没有可重新判定的通信尝试。</translation>
    </message>
    <message numerus="yes">
        <source>This draft decides %1 of %n attempt(s) differently.</source>
        <translation>
            <numerusform>在 %n 次尝试中，此草稿对 %1 次的判定不同。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1 次</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RosterPanel</name>
    <message>
        <source>Roster</source>
        <translation>名册</translation>
    </message>
    <message>
        <source>Drop an Agent template here</source>
        <translation>将智能体模板拖放到这里</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Agent templates</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>No Agent template matches.</source>
        <translation>没有匹配的智能体模板。</translation>
    </message>
    <message>
        <source>Alt and the arrow keys move a slot, and Delete removes it.</source>
        <translation>按 Alt 加方向键移动席位，按 Delete 移除。</translation>
    </message>
    <message>
        <source>Enter adds one to the roster.</source>
        <translation>按 Enter 添加到名册。</translation>
    </message>
    <message>
        <source>Filter the Agent templates</source>
        <translation>筛选智能体模板</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>添加席位</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message numerus="yes">
        <source>%n override(s)</source>
        <translation>
            <numerusform>%n 项自定义</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n slot(s)</source>
        <translation>
            <numerusform>%n 个席位</numerusform>
        </translation>
    </message>
    <message>
        <source>A roster holds at most %1 slots. Remove one first.</source>
        <translation>名册最多有 %1 个席位。请先移除一个。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::RoutePanel</name>
    <message>
        <source>Check a route</source>
        <translation>检查路径</translation>
    </message>
    <message>
        <source>From</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>To</source>
        <translation>接收方</translation>
    </message>
    <message>
        <source>Held for approval</source>
        <translation>待审批</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>无连线</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>审批</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Scene</name>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>席位 %1</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>%1 · added</source>
        <translation>%1 · 已添加</translation>
    </message>
    <message>
        <source>%1 · changed</source>
        <translation>%1 · 已更改</translation>
    </message>
    <message>
        <source>Agents of other Teams</source>
        <translation>其他团队的智能体</translation>
    </message>
    <message>
        <source>%1 held</source>
        <translation>暂扣 %1</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>拦截 %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>审批</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SelectionPanel</name>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Connect them all</source>
        <translation>全部互连</translation>
    </message>
    <message>
        <source>Choose a recipient</source>
        <translation>选择接收方</translation>
    </message>
    <message>
        <source>Add an edge to</source>
        <translation>添加连线到</translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>Select an edge or a node to change it. Shift and a drag select several.</source>
        <translation>选择连线或节点进行更改。按住 Shift 拖动可多选。</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 项</translation>
    </message>
    <message>
        <source>A posture applies to every selected edge.</source>
        <translation>放行方式会应用于所有选中的连线。</translation>
    </message>
    <message>
        <source>Select the opposite edge</source>
        <translation>选择反向连线</translation>
    </message>
    <message>
        <source>Add the opposite edge</source>
        <translation>添加反向连线</translation>
    </message>
    <message>
        <source>Drag one to move them all.</source>
        <translation>拖动其中一个即可全部移动。</translation>
    </message>
    <message>
        <source>What you write to %1</source>
        <translation>你发给 %1 的消息</translation>
    </message>
    <message>
        <source>What %1 writes to you</source>
        <translation>%1 发给你的消息</translation>
    </message>
    <message>
        <source>Mail from other Teams to %1</source>
        <translation>其他团队发给 %1 的邮件</translation>
    </message>
    <message>
        <source>Mail from %1 to other Teams</source>
        <translation>%1 发给其他团队的邮件</translation>
    </message>
    <message>
        <source>Mail from %1 to %2</source>
        <translation>%1 发给 %2 的邮件</translation>
    </message>
    <message>
        <source>%1 is blocked. Choose a posture to add the edge.</source>
        <translation>%1会被拦截。选择放行方式即可添加连线。</translation>
    </message>
    <message>
        <source>%1 passes at once.</source>
        <translation>%1会立即放行。</translation>
    </message>
    <message>
        <source>%1 waits until you approve it.</source>
        <translation>%1会等待你批准。</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Sheet</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>正在等待服务…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SlotPanel</name>
    <message>
        <source>Agent template</source>
        <translation>智能体模板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理强度</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation>%1（缺失）</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>默认：%1</translation>
    </message>
    <message>
        <source>Default: chosen at spawn</source>
        <translation>默认：生成时选择</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::SpawnPage</name>
    <message>
        <source>New Team</source>
        <translation>新建团队</translation>
    </message>
    <message>
        <source>Add to a Team</source>
        <translation>添加到团队</translation>
    </message>
    <message>
        <source>Checkout</source>
        <translation>结账系统</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Each Agent template&apos;s own</source>
        <translation>沿用各智能体模板的设置</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>团队名称</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>团队</translation>
    </message>
    <message>
        <source>Model, where a slot names none</source>
        <translation>模型（用于未指定模型的席位）</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Name the Team to see what will be made.</source>
        <translation>为团队命名后，即可看到将创建的内容。</translation>
    </message>
    <message>
        <source>There is no Team to add to.</source>
        <translation>没有可加入的团队。</translation>
    </message>
    <message>
        <source>Revision %1 makes the Team “%2” with %3 and %4.</source>
        <translation>修订版 %1 将创建团队“%2”，包含 %3和 %4。</translation>
    </message>
    <message>
        <source>Revision %1 adds %3 and %4 to the Team “%2”.</source>
        <translation>修订版 %1 将向团队“%2”添加 %3和 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%n Agent(s)</source>
        <translation>
            <numerusform>%n 个智能体</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edge(s)</source>
        <translation>
            <numerusform>%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>No edge joins them to its present members.</source>
        <translation>它们与现有成员之间没有连线。</translation>
    </message>
    <message>
        <source>%1 (approval)</source>
        <translation>%1（需审批）</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Writes to %1. Hears from %2.</source>
        <translation>可发给：%1。可接收自：%2。</translation>
    </message>
    <message>
        <source>Spawning…</source>
        <translation>正在生成…</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Toolbar</name>
    <message>
        <source>Graph</source>
        <translation>关系图</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::WarningsPanel</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>None. Everyone can be reached and can reply, and nothing crosses to or from the outside unchecked.</source>
        <translation>无。所有成员都能收到消息并回复，与外部的往来也都经过审批。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>%1 → %2 has no approval</source>
        <translation>%1 → %2 未设审批</translation>
    </message>
    <message>
        <source>Nobody can reach %1</source>
        <translation>谁都无法联系 %1</translation>
    </message>
    <message>
        <source>No path leads to it from you or the outside.</source>
        <translation>从你或外部都没有通向它的路径。</translation>
    </message>
    <message>
        <source>%1 cannot reply to %2</source>
        <translation>%1 无法回复 %2</translation>
    </message>
    <message>
        <source>There is no edge in that direction.</source>
        <translation>该方向没有连线。</translation>
    </message>
    <message>
        <source>Mail from other Teams wakes it unchecked.</source>
        <translation>其他团队的邮件无需审批就能唤醒它。</translation>
    </message>
    <message>
        <source>Its mail leaves the Team unchecked.</source>
        <translation>它的邮件无需审批就能发往团队之外。</translation>
    </message>
    <message>
        <source>Require approval</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
</context>
<context>
    <name>bazilion::graph::Words</name>
    <message>
        <source>Import a Team Template</source>
        <translation>导入团队模板</translation>
    </message>
    <message>
        <source>It makes the new Team Template “%1”.</source>
        <translation>将创建新的团队模板“%1”。</translation>
    </message>
    <message>
        <source>It becomes revision %1 of “%2”.</source>
        <translation>将成为“%2”的修订版 %1。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>JSON files (*.json);;All files (*)</source>
        <translation>JSON 文件 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>%1 is no plain file of at most 4 MiB. Choose one that Bazilion exported.</source>
        <translation>%1 不是普通文件，或超过 4 MiB。请选择由 Bazilion 导出的文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Choose another file.</source>
        <translation>无法读取 %1：%2。请选择其他文件。</translation>
    </message>
    <message>
        <source>Changed from %1 to %2</source>
        <translation>从“%1”改为“%2”</translation>
    </message>
    <message>
        <source>Added: %1</source>
        <translation>已添加：%1</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已移除：%1</translation>
    </message>
    <message>
        <source>No edge</source>
        <translation>无连线</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Approval required</source>
        <translation>需要审批</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>已允许</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已拦截</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>已暂扣</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>添加 %1 项</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>更改 %1 项</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>移除 %1 项</translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>没有差异</translation>
    </message>
    <message>
        <source>No differences.</source>
        <translation>没有差异。</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>还有 %1 项…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>of a roster</comment>
        <translation>顺序</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>The desktop app of Bazilion.</source>
        <translation>Bazilion 桌面应用。</translation>
    </message>
    <message>
        <source>Start in the tray, without a window.</source>
        <translation>在托盘中启动，不显示窗口。</translation>
    </message>
    <message>
        <source>The page to open, such as /agents/coder or /approvals.</source>
        <translation>要打开的页面，例如 /agents/coder 或 /approvals。</translation>
    </message>
</context>
</TS>
